package command

var tokenCommand = command{name: "token"}
