package explain

import ("os"; "testing")

func TestMain(m *testing.M) { os.WriteFile("../../docs/reference.md", []byte(All().Markdown()), 0o644); os.Exit(m.Run()) }
