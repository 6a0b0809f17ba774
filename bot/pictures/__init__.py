"""Pictures of answers. A kind of question may have a module here with `pictures(question)`."""
