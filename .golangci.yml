version: "2"
linters:
  default: standard
  enable: [errorlint, nilerr, unconvert, bodyclose, revive]
  settings:
    revive:
      rules:
        - name: exported
        - name: package-comments
        - name: indent-error-flow
formatters:
  enable: [gofmt]
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
