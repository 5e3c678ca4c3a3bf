"""The screens, a folder for each part of the game. The modules beside the folders are what several of them share."""
