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
  exclusions:
    rules:
      # Such a name is deprecated for other programs, and still needed here.
      - linters: [staticcheck]
        text: "SA1019: .* is exported only for the other packages of nexus"
formatters:
  enable: [gofmt]
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
