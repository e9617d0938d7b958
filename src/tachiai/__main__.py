from tachiai.cli import main

main()
