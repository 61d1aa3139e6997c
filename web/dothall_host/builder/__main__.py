from dothall_host.builder.site import main

main()
