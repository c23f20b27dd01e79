---@meta
-- The types of the standard modules.

---@class (exact) nexus.ShOptions
---@field env? table<string, any> Added to the environment.
---@field inherit? boolean False gives it only env.
---@field shell? "sh"|"bash" Both stop at the first error, and bash also at one within a pipeline.
---@field kill_after? string|number The time from TERM to KILL when it is stopped.
---@field cwd? string
---@field stdin? string
---@field stdout? string A file to stream the output into.
---@field timeout? nexus.Timeout
---@field check? boolean False returns on a non-zero code, instead of raising.

---Runs a script with its #! line or else the shell, or an argument list with no shell.
---@param command string|(string|number)[]
---@param options? nexus.ShOptions
---@return { code: integer, stdout: string, stderr: string }
function nexus.sh(command, options) end

---Waits, and lets other Lua run meanwhile.
---@param duration nexus.Duration
function nexus.sleep(duration) end

---Marks a table as a list, so that an empty one is [] and not {}.
---@generic T: table
---@param list? T
---@return T
function nexus.array(list) end

---Returns readable text of any value, cycles and bindings included.
---@param value any
---@return string
function nexus.inspect(value) end

---@class nexus.Log
---@field debug fun(...: any)
---@field info fun(...: any)
---@field warn fun(...: any)
---@field error fun(...: any)
nexus.log = {}

---Returns an environment variable's value, which is masked from then on.
---@param name string
---@return string
function nexus.secret(name) end

---Seconds since 1970, with a fraction.
---@return number
function nexus.now() end

---An RFC 3339 time, a date such as "2026-03-29", or seconds since 1970.
---@alias nexus.Moment string|number

---@class (exact) nexus.TimeOptions
---@field zone? string An IANA name, such as "Europe/Berlin". By default a time's offset, or the machine's zone.

---Each field may be negative. Those down to days keep the time of day, and the others are exact.
---@class (exact) nexus.TimeAmount
---@field years? integer
---@field months? integer
---@field weeks? integer
---@field days? integer
---@field hours? number
---@field minutes? number
---@field seconds? number

---@class nexus.Time
nexus.time = {}

---Returns the seconds since 1970 of a time, of a date's start, or of text that follows a pattern.
---@param text nexus.Moment
---@param pattern? string As for os.date, such as "%d.%m.%Y %H:%M".
---@param options? nexus.TimeOptions
---@return number
---@overload fun(text: nexus.Moment, options: nexus.TimeOptions): number
function nexus.time.parse(text, pattern, options) end

---Writes a time in RFC 3339, or by a pattern.
---@param time nexus.Moment
---@param pattern? string As for os.date, such as "%F" for the date.
---@param options? nexus.TimeOptions
---@return string
---@overload fun(time: nexus.Moment, options: nexus.TimeOptions): string
function nexus.time.format(time, pattern, options) end

---Returns a later or an earlier time in RFC 3339 or, given a date, another date.
---@param time nexus.Moment
---@param amount nexus.TimeAmount|nexus.Duration A duration is exact, and may be negative.
---@param options? nexus.TimeOptions
---@return string
function nexus.time.add(time, amount, options) end

---Calls fn until it returns a true value, and returns that.
---@generic T
---@param fn fun(): T
---@param options? { every?: nexus.Duration, timeout?: nexus.Timeout }
---@return T
function nexus.wait_until(fn, options) end

---@class (exact) nexus.HttpRequest
---@field url string
---@field method? string GET, or POST if there is a body.
---@field query? table<string, any>
---@field headers? table<string, any>
---@field redirects? boolean False returns a redirect, instead of following it.
---@field body? string
---@field json? any
---@field timeout? nexus.Timeout
---@field check? boolean False returns on a status of 400 or more, instead of raising.

---Makes a request.
---@param request nexus.HttpRequest|string
---@param options? table After a URL: the other fields.
---@return { status: integer, headers: table<string, string>, body: string, json: any }
function nexus.http(request, options) end

---@class nexus.Fs
---@field read fun(path: string): string
---@field write fun(path: string, text: string) Replaces the file in one step.
---@field append fun(path: string, text: string)
---@field exists fun(path: string): boolean
---@field stat fun(path: string): { size: integer, is_dir: boolean, mode: string, modified: number }
---@field glob fun(pattern: string): string[]
---@field mkdir fun(path: string)
---@field remove fun(path: string, options?: { recursive?: boolean })
---@field rename fun(from: string, to: string)
---@field tempdir fun(): string The run's own folder.
nexus.fs = {}

---@class nexus.Json
---@field encode fun(value: any, options?: { indent?: integer }): string
---@field decode fun(text: string): any
nexus.json = {}

---@class nexus.Toml
---@field encode fun(value: table): string
---@field decode fun(text: string): any
nexus.toml = {}

---@class nexus.Yaml
---@field encode fun(value: any): string
---@field decode fun(text: string): any
---@field decode_all fun(text: string): any[] The documents that are not empty.
nexus.yaml = {}

---@class nexus.Re
---@field match fun(pattern: string, text: string): ...: string?
---@field find_all fun(pattern: string, text: string): any[]
---@field replace fun(pattern: string, text: string, with: string|fun(...: string): any): string
---@field split fun(pattern: string, text: string): string[]
nexus.re = {}

---@class nexus.Base64
---@field encode fun(text: string, options?: { url?: boolean }): string
---@field decode fun(text: string): string
nexus.base64 = {}

---@class nexus.Hash
---@field sha256 fun(text: string): string
---@field hmac_sha256 fun(key: string, text: string): string
nexus.hash = {}

---The files under a folder. A path that leads out of it is an error.
---@class nexus.Root
---@field list fun(path: string): string[] Sorted names; a folder's ends in a slash.
---@field read fun(path: string, part?: { offset?: integer, length?: integer }): string, integer Also the file's size.
---@field update fun(path: string, rewrite: fun(text?: string): string|false) False removes the file.

---Gives access to the files under a folder, and to no others.
---@param root string
---@return nexus.Root
function nexus.fs.within(root) end
