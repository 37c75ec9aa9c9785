/** A whole database as JSON, layout and all. It uses nothing outside itself, so a page can run it. */
export async function dumpDatabase(name: string) {
  const done = (request) =>
    new Promise((resolve, reject) =>
      Object.assign(request, {
        onsuccess: () => resolve(request.result),
        onerror: () => reject(request.error),
      }),
    );
  const database = await done(indexedDB.open(name));
  const transaction = database.transaction([...database.objectStoreNames]);
  const stores = {};
  for (const each of database.objectStoreNames) {
    const store = transaction.objectStore(each);
    const indexes = [...store.indexNames].map((index) => {
      const { keyPath, unique, multiEntry } = store.index(index);
      return { name: index, keyPath, unique, multiEntry };
    });
    stores[each] = {
      keyPath: store.keyPath,
      indexes,
      keys: await done(store.getAllKeys()),
      values: await done(store.getAll()),
    };
  }
  database.close();
  return { version: database.version, stores };
}

/** Makes a database just as a dump has it. */
export function loadDatabase(name: string, { version, stores }) {
  const request = indexedDB.open(name, version);
  request.addEventListener("upgradeneeded", () => {
    for (const [each, { keyPath, indexes, keys, values }] of Object.entries(stores)) {
      const store = request.result.createObjectStore(each, { keyPath });
      for (const index of indexes) store.createIndex(index.name, index.keyPath, index);
      values.forEach((value, at) => store.add(value, keyPath ? undefined : keys[at]));
    }
  });
  return new Promise((resolve) =>
    request.addEventListener("success", () => resolve(request.result.close())),
  );
}
