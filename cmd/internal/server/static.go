package server

import (
	"embed"
	"errors"
	"io/fs"
	"net/http"
)

//go:embed page
var page embed.FS

//go:embed openapi.json
var openAPI []byte

func (s *Server) describe(w http.ResponseWriter, _ *http.Request) error {
	send(w, http.StatusOK, openAPI)
	return nil
}

func (s *Server) static(w http.ResponseWriter, r *http.Request) error {
	name := "page/index.html"
	if file := r.PathValue("file"); file != "" {
		name = "page/" + file
	}
	if _, err := fs.Stat(page, name); errors.Is(err, fs.ErrNotExist) {
		return noRoute(r)
	}
	http.ServeFileFS(w, r, page, name)
	return nil
}
