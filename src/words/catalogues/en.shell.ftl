## The shell

commentary = Commentary
