package model

// PDF is the type of the one kind of attachment that is no image.
const PDF = "application/pdf"

// Attachment is an image or a PDF for a model to look at.
type Attachment struct {
	Name string `json:"name"`          // What errors and logs call it.
	Type string `json:"type" mask:"-"` // Its media type, such as image/png.
	Data string `json:"data" mask:"-"` // In base64.
}
