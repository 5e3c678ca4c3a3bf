import sys

if __name__ == "__main__":
    try:
        from durak.cli import main

        if sys.argv[1:]:  # perhaps a worker of the arena; the game itself is spared the import
            import multiprocessing

            multiprocessing.freeze_support()
        sys.exit(main())
    except KeyboardInterrupt:  # before `main` could catch it
        sys.exit(130)
