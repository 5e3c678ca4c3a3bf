if __name__ == "__main__":
    try:
        from durak.launch import main
    except KeyboardInterrupt:  # before `main` could catch it
        raise SystemExit(130) from None
    raise SystemExit(main())
