### Parlour in English. Every other catalogue has these keys and these parameters.
### docs/translating.md says how to correct a language or add one.

## The language

# The language's name in its own script, for the picker.
language-name = English
# ltr for left to right, or rtl for right to left.
language-direction = ltr
