package referee

import (
	"context"
	"slices"

	"google.golang.org/protobuf/proto"

	v1 "rummy-referee.example/referee/gen/refereev1"
)

// StartMatch asks for a new match, ready for its first deal. Its receipt is verified.
func (c *Client) StartMatch(ctx context.Context, request *v1.StartMatchRequest) (*v1.StartMatchResponse, error) {
	return callMatch(ctx, c, c.stub.StartMatch, request)
}

// AdvanceMatch asks for the match after one step. Its receipt and its verdict are verified.
func (c *Client) AdvanceMatch(ctx context.Context, request *v1.AdvanceMatchRequest) (*v1.AdvanceMatchResponse, error) {
	return callMatch(ctx, c, c.stub.AdvanceMatch, request)
}

// ViewMatch asks how a match stands, and for its log. Its verdict is verified.
func (c *Client) ViewMatch(ctx context.Context, request *v1.ViewMatchRequest) (*v1.ViewMatchResponse, error) {
	return callMatch(ctx, c, c.stub.ViewMatch, request)
}

type matchAnswer interface {
	proto.Message
	GetReceipt() *v1.Envelope
	GetVerdict() *v1.Envelope
	GetLog() *v1.GameLog
	GetStandings() *v1.Standings
}

func callMatch[Request proto.Message, Response matchAnswer](
	ctx context.Context, c *Client, rpc method[Request, Response], request Request,
) (none Response, _ error) {
	ctx, cancel := c.withDeadline(ctx) // one deadline for the call and for fetching keys
	defer cancel()
	answer, err := call(ctx, c, rpc, request)
	if err == nil {
		err = c.verifier.checkMatch(ctx, answer)
	}
	if err != nil {
		return none, err
	}
	return answer, nil
}

// checkMatch requires the verdict to be the audit of the answer's log, and to bear out its standings.
func (v *Verifier) checkMatch(ctx context.Context, answer matchAnswer) error {
	if answer.GetReceipt() != nil {
		if _, err := v.openReceipt(ctx, answer.GetReceipt()); err != nil {
			return err
		}
	}
	standings := answer.GetStandings()
	if answer.GetVerdict() == nil {
		// Only a match that was left before its first deal ends with no verdict.
		if standings.GetOver() && len(standings.Winners)+len(answer.GetLog().GetRounds()) > 0 {
			return notGenuine("the match ended without one")
		}
		return nil
	}
	audit, err := v.CheckAuditGame(ctx, &v1.AuditGameRequest{Log: answer.GetLog()}, answer.GetVerdict())
	if err != nil {
		return err
	}
	if !slices.Equal(audit.Totals, standings.GetTotals()) ||
		audit.Standings.GetOver() && !slices.Equal(audit.Standings.Winners, standings.GetWinners()) {
		return notGenuine("it has other standings than the answer")
	}
	return nil
}
