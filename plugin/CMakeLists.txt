add_custom_target(clearway)
