/**
 * A client for rummy-referee that verifies what it is told. Start at {@link rummy.referee.Referee};
 * the messages are in {@code rummy.referee.v1}.
 */
package rummy.referee;
