"""The command line. A module of commands is imported only when one of them is called."""
