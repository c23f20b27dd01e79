package temporal

import (
	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
	"go.temporal.io/api/common/v1"
	"go.temporal.io/sdk/converter"

	"github.com/nexus/nexus/runtime/internal/planexec"
	"github.com/nexus/nexus/runtime/model"
	"github.com/nexus/nexus/runtime/plan"
)

// All that is in this file is stored in histories, and so is a format. A [jsontext.Value] has been
// written by package codec, so its secrets are references.

// The names of workflows, activities, signals, the update and the queries.
const (
	runWorkflow, firingWorkflow, laneWorkflow = "nexus.run", "nexus.firing", "nexus.lane"
	performActivity, submitActivity           = "nexus.perform", "nexus.submit"
	cancellerSignal                           = "canceller"
	peopleOnlySignal                          = "people-only"
	cancelSignal, turnSignal, moveSignal      = "cancel", "turn", "move"
	directUpdate                              = "direct"
	resultQuery, recordQuery, sourcesQuery    = "result", "record", "sources"
	valueQuery, keysQuery, wantedQuery        = "value", "keys", "wanted"
	pastQuery                                 = "past"
	wordsQuery                                = "words"
	memoKey                                   = "nexus"
)

// carried is the input of a run's workflow: all that it needs to begin, or to continue as new.
type carried struct {
	Listing listing        `json:"listing"`
	Lane    string         `json:"lane,omitzero"` // The workflow that says when it is the run's turn.
	Depth   int            `json:"depth,omitzero"`
	Nonce   placeholders   `json:"nonce"`
	Sources jsontext.Value `json:"sources"`
	Started jsontext.Value `json:"started"`        // The first input, which has the run queued.
	Since   []byte         `json:"since,omitzero"` // The lines of the others, compressed.

	Variables jsontext.Value `json:"variables,omitzero"` // The record that a worker's load has given.

	Served   bool `json:"served,omitzero"`   // A server has started it, so it always rests once it only waits.
	Detached bool `json:"detached,omitzero"` // So it does for now, as whoever last directed it does not stay.

	Reopened  bool `json:"reopened,omitzero"`  // Its workflow had closed, and somebody is about to direct it.
	Dismissed bool `json:"dismissed,omitzero"` // It need not stay open for its parent.
}

// listing is a run's memo. Its text has secrets masked, and its times are in microseconds.
type listing struct {
	Script    string      `json:"script,omitzero"`
	Path      string      `json:"path,omitzero"`
	Goal      string      `json:"goal,omitzero"`
	Trigger   string      `json:"trigger,omitzero"`
	Parent    string      `json:"parent,omitzero"`
	Called    bool        `json:"called,omitzero"`
	Started   int64       `json:"started"`
	StartedBy string      `json:"started_by,omitzero"`
	Status    plan.Status `json:"status"`
	Error     string      `json:"error,omitzero"`
	Ended     int64       `json:"ended,omitzero"`
	Resumable bool        `json:"resumable,omitzero"`
	Queued    bool        `json:"queued,omitzero"`

	Summarized bool           `json:"summarized,omitzero"` // Unless the run began without it, the workflow keeps the fields below.
	Attention  plan.Attention `json:"attention,omitzero"`
	Failures   plan.Failures  `json:"failures,omitzero"` // As of a rest.
	Text       string         `json:"text,omitzero"`     // What a search looks through, while the run rests and if it is short.
}

// request is the input of the activity that performs.
type request struct {
	Sources string         `json:"sources"` // Their hash.
	Depth   int            `json:"depth,omitzero"`
	Effect  int            `json:"effect,omitzero"`
	Usage   model.Usage    `json:"usage,omitzero"`
	Work    jsontext.Value `json:"work"`
	About   jsontext.Value `json:"about,omitzero"`   // The task's subject, which the answer repeats.
	Secrets []string       `json:"secrets,omitzero"` // The names of those that the run has read, on whichever worker.

	Variables jsontext.Value `json:"variables,omitzero"`  // The run's record of them.
	AcceptEnv bool           `json:"accept_env,omitzero"` // Of a load: they may differ, even if they are pinned.

	Detaches bool `json:"detaches,omitzero"` // The run rests once it only waits.
	Outgrown bool `json:"outgrown,omitzero"` // The run can have no new history, so its logs take less of this one.

	TraceParent string `json:"traceparent,omitzero"` // The span that the work is within, if the run is traced.

	PeopleOnly bool `json:"people_only,omitzero"` // The script's handlers answer none of the run's questions.
}

// work is one effect, or some events.
type work struct {
	Goal     string             `json:"Goal"`
	Load     *plan.Result       `json:"Load"` // With the steps that have begun.
	Plan     *planexec.Plan     `json:"Plan"`
	Test     *planexec.Test     `json:"Test"`
	Screen   *planexec.Screen   `json:"Screen"`
	Invoke   *planexec.Invoke   `json:"Invoke"`
	Complete *planexec.Complete `json:"Complete"`
	Request  string             `json:"Request"` // Of the question that the one event asks.
	Events   []event            `json:"Events"`

	ScreenResult *planexec.ScreenResult `json:"screen_result,omitzero"`

	Spawn  *planexec.Spawn  `json:"spawn,omitzero"`
	Parent *planexec.Parent `json:"parent,omitzero"` // Of the runs that the call starts, if they are recorded.
}

type event struct {
	Name   string         `json:"Name"`
	Time   int64          `json:"Time"` // In microseconds; only of what was said.
	Fields map[string]any `json:"Fields"`
}

// answer is the output of that activity.
type answer struct {
	About    jsontext.Value   `json:"about,omitzero"`
	Facts    []jsontext.Value `json:"facts,omitzero"`    // What its functions told the machine, and then its outcome.
	Said     []jsontext.Value `json:"said,omitzero"`     // The last of the events that no input tells of.
	Cut      bool             `json:"cut,omitzero"`      // It was stopped, by the workflow or by its worker.
	Reload   jsontext.Value   `json:"reload,omitzero"`   // Of a load.
	Children []string         `json:"children,omitzero"` // The runs that it has waited for. Its heartbeats have them too.
	Error    string           `json:"error,omitzero"`    // Why the worker could not begin.
	Takes    []string         `json:"takes,omitzero"`    // The events that the generation has handlers for.

	Variables jsontext.Value `json:"variables,omitzero"` // Of a load: the record of those that it has read.

	Runs  []string `json:"runs,omitzero"`  // Those that its function has started, awaited or not. Its heartbeats have them too.
	Child *carried `json:"child,omitzero"` // Of a Spawn.

	Log *taskLog `json:"log,omitzero"` // Its heartbeats have the end of it.
}

// taskLog is what is kept of an activity's log. Its text has secrets masked.
type taskLog struct {
	Of     plan.LogEntry `json:"of"` // What its entries have in common, and the time of the first.
	Pieces []logPiece    `json:"pieces"`
}

// logPiece is the rest of an entry.
type logPiece struct {
	At      int64          `json:"at"` // In microseconds after the first.
	Stream  plan.LogStream `json:"stream"`
	Level   string         `json:"level,omitzero"`
	Role    string         `json:"role,omitzero"`
	Missing int64          `json:"missing,omitzero"`
	Text    string         `json:"text,omitzero"`
	Bytes   []byte         `json:"bytes,omitzero"` // In the place of a text that is binary.

	size int // As JSON. Only its worker knows it.
}

// entry is an input in a run's record, with what was said on the way to it.
type entry struct {
	Line jsontext.Value   `json:"line"`
	Said []jsontext.Value `json:"said,omitzero"`
	Log  *taskLog         `json:"log,omitzero"` // Of the task that it answers.
}

// page is a part of the record.
type page struct {
	Entries []entry `json:"entries"`
	More    bool    `json:"more,omitzero"`

	Quiet bool             `json:"quiet,omitzero"` // No activity is going on, and observers have heard all.
	Said  []jsontext.Value `json:"said,omitzero"`  // By them, since the last input.

	Pinned bool `json:"pinned,omitzero"` // The run refuses a worker whose variables differ.

	Joining bool `json:"joining,omitzero"` // A step waits for a signal, which its mailbox has yet to hear.
}

// part is a piece of a value, which may be larger than a payload.
type part struct {
	Data []byte `json:"data"`
	More bool   `json:"more,omitzero"`
}

// order is the input of the update: directions and, for a reload, the sources.
type order struct {
	Directions jsontext.Value `json:"directions"`
	Sources    jsontext.Value `json:"sources,omitzero"`
	Detach     bool           `json:"detach,omitzero"`
}

// lean leaves zero fields out, which also keeps a nil list apart from an empty one.
var lean = json.OmitZeroStructFields(true)

// dataConverter writes plain JSON, as Temporal's own does, but leaves raw values as long as they are.
var dataConverter = converter.NewCompositeDataConverter(converter.NewNilPayloadConverter(), plainJSON{converter.NewJSONPayloadConverter()})

type plainJSON struct {
	*converter.JSONPayloadConverter
}

func (c plainJSON) ToPayload(v any) (*common.Payload, error) {
	data, err := json.Marshal(v, json.Deterministic(true))
	return &common.Payload{Metadata: map[string][]byte{converter.MetadataEncoding: []byte(c.Encoding())}, Data: data}, err
}

func (plainJSON) FromPayload(p *common.Payload, into any) error {
	return json.Unmarshal(p.GetData(), into)
}
