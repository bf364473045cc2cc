from webwarden.cli.main import main

main()
