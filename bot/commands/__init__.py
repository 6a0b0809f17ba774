"""Messages that start with a command word. Each has a module here with `run(argument, context)`."""
