package plan

// Explanation tells how a plan came about. The steps that were pulled in say so themselves.
type Explanation struct {
	Planners []Consultation // In the order of asking.
	Matchers []Matching
}

// Consultation is one planner's answer.
type Consultation struct {
	Planner  string
	Priority int
	Outcome  string // "planned", "passed" or "failed".
	Error    string
	Reason   string // For passing, if it gave one.
	Depth    int    // Above zero, it was asked by the nearest planner before it that is less deep.
	Goal     string // If it is not the run's.
}

// Matching is one step's matcher, tried on the goal.
type Matching struct {
	Step    string
	Matched bool
	Why     string
	Goal    string // If it is not the run's.
}
