from dothall_host.cli import main

raise SystemExit(main())
