"""The league's SQLite file: its steps, its checks, its copy and its older formats."""
