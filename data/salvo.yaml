# The version of the content format that this folder is written in.
format: 1
