nexus.step("go", { approve = "Go live?" })
