// Package model holds the plain data of talking to language models.
package model

import (
	"errors"
	"time"
)

// The providers. All but Anthropic are reached through OpenAI's wire format.
const (
	OpenAI     = "openai"
	Anthropic  = "anthropic"
	Ollama     = "ollama"
	Gemini     = "gemini"
	Compatible = "openai-compatible"
)

// OpenAI's two wire formats.
const (
	ChatAPI      = "chat"
	ResponsesAPI = "responses"
)

// DefaultRole serves every role that has no model of its own.
const DefaultRole = "default"

// ErrNotConfigured marks the error of a role that lacks a model, or a model that lacks its key.
var ErrNotConfigured = errors.New("no model is configured")

// Config says which model serves a role. Only Provider and Model are needed.
type Config struct {
	Provider    string
	Model       string
	BaseURL     string
	APIKeyEnv   string // The environment variable that holds the key.
	MaxTokens   int
	Temperature *float64
	ExtraBody   map[string]any // Merged into each request's JSON.
	Timeout     time.Duration  // Of each try; zero takes the default, and a negative one is none.
	Fallback    string         // The role to try when this one fails for good.

	ContextTokens int // How many tokens the model is to hold at once; zero leaves that to its server.

	API           string            // ChatAPI or ResponsesAPI. If it is empty, the first is used unless the server asks for the second.
	Headers       map[string]string // Added to each request. ${VAR} in a value stands for a secret.
	Prices        *Prices           // Nil if they are not known.
	NoPromptCache bool              // Do not ask for prompt caching.
}

// The roles of a message.
const (
	System    = "system"
	User      = "user"
	Assistant = "assistant"
	ToolRole  = "tool"
)

// Message is one turn of a conversation.
type Message struct {
	Role       string     `json:"role"`
	Content    string     `json:"content"`
	ToolCalls  []ToolCall `json:"tool_calls,omitzero"`
	ToolCallID string     `json:"tool_call_id,omitzero"`
	// Extra is what the provider wants back with this message, such as signed thinking, as plain values.
	Extra map[string]any `json:"extra,omitzero"`
	// Attachments go with a user's message, or with a tool's result.
	Attachments []Attachment `json:"attachments,omitzero"`
	// Did is what was done for an answer in a chat's history, as a plain value.
	Did any `json:"did,omitzero"`
}

// ToolCall is a model's wish to call a tool.
type ToolCall struct {
	ID   string         `json:"id"`
	Name string         `json:"name"`
	Args map[string]any `json:"args"`
	// Malformed says why the arguments could not be read, in which case there are none.
	Malformed string `json:"malformed,omitzero"`
}

// Tool is a tool as a model is offered it.
type Tool struct {
	Name        string         `json:"name"`
	Description string         `json:"description,omitzero"`
	Params      map[string]any `json:"params"` // A JSON Schema, as is Returns.
	Returns     map[string]any `json:"returns,omitzero"`
	ReadOnly    bool           `json:"read_only"`
}
