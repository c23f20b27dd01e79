package command

var triggerCommand = command{name: "trigger"}
