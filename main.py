import sys

from durak.cli import main

if __name__ == "__main__":
    if sys.argv[1:]:  # perhaps a worker of the arena; the game itself is spared the import
        import multiprocessing

        multiprocessing.freeze_support()
    sys.exit(main())
