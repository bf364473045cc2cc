name: Tabletop Night
description: Board games, card games and the Thursday meet at the Anchor.
my_role: moderator
rules:
  - Mark spoilers for campaign games.
  - Teach newcomers, don't trounce them.
  - Count the pieces back into the box.
posts:
  - |
    Thursday: who's bringing what?
    ME: We have the back room from seven. I'll bring Salt Road and something short for latecomers.
    - Canal Barons, if three people will commit to the whole evening.
    -- You said that in March and we were swept out with the crisps.
    - First timer. Is it all right to come alone?
    -- ME: Most people do. Look for the table with too many little bags.
  - |
    Two-player games that won't end a marriage
    We liked Orchard Walls until I blocked her pear tree.
    - Go cooperative. Lamplighters takes twenty minutes.
    -- Cooperative is worse. Now it's my fault we both lost.
    - Anything where you each build your own thing and compare at the end.
  - |
    Rules question: trading on the last turn of Salt Road
    The booklet says the game ends immediately. My brother says immediately means after his turn.
    - Page 11 has an example. The round is finished, so everyone has equal turns.
    -- OP: I won't be showing him this.
    - The second printing changed the wording, which is why everyone argues.
  - |
    How do you deal with a very slow player?
    Lovely man. Eleven minutes a turn.
    - I am that player. Tell him. I had no idea until someone did.
    - A timer for everyone, so it isn't personal.
    -- Or choose games where everybody moves at once.
    - Ask what he's stuck on. Our slow player was embarrassed to say he couldn't tell the red pieces from the green. We swapped in some white ones and he's now quicker than I am.
    -- OP: Oh no. He does always ask whose turn it is by colour.
  - |
    I own 23 games I've never played
    Some are still in the wrapper.
    - Buying games and playing games are separate hobbies.
    - Bring one each Thursday, rules learned. If you can't face learning it, sell it.
    -- OP: Harsh, fair, and I'm down to 19 already.
  - |
    Running my first roleplaying session
    I've written forty pages of history for the kingdom. Is that enough?
    - They will ignore it and adopt a goose.
    - You need one problem, three places and a list of names. Keep the history for when someone asks.
    -- OP: Report: it was a mule, not a goose. Everyone had a great time.
  - |
    Sleeving cards: sensible or fussy?
    The sleeves would cost more than the game.
    - Only where one marked card gives away the traitor.
    - Worn cards show a game was loved.
    -- We play in a pub. Worn is not the word for what happens to them.
  - |
    Good games for a six year old that adults can bear
    I cannot do the one with the ladders again.
    - Anything with stacking or flicking. They beat you honestly.
    - Memory games, for the same humiliating reason.
    -- OP: Lost four rounds of Wobbly Herons while trying my hardest. Perfect.
  - |
    Playtesters wanted for my ferry game
    You run rival ferries and the tide changes the map. Index cards and buttons for now.
    - In. Do you want kind feedback or useful feedback?
    -- OP: Useful, followed by a short period of kind.
    - Does the 7:10 get cancelled at random? For realism.
  - |
    Is it wrong to decide the winner when you can't win?
    I was last, and my final move handed the game to one of two people.
    - Play for your own best score and let it fall where it falls.
    - If he burned your port in round two, that's just consequences.
    -- This is why nobody trades with you.
  - |
    Chess players, is there a club?
    Rusty, and tired of losing to strangers on my phone.
    - Mondays at the library. You can lose to a nine year old in person.
    -- She's ten now.
    - We could use a sixth for the league team, at any standard.
  - |
    Lost a wooden sheep
    The publisher has gone out of business.
    - There's a jar of orphaned pieces behind the bar.
    - I can cut you one if you lend me another to trace.
    -- OP: The jar had a pig. We've agreed it's a sheep.
  - |
    Teaching rules without the glazed look
    I get five minutes in and see people checking the exits.
    - Say how you win, then what a turn looks like, then start. Exceptions when they come up.
    -- As long as the exception doesn't come up just as it wins you the game.
    - Never read the booklet aloud.
  - |
    Finished our campaign after 26 months
    The same four people, one house move and a baby. No spoilers, but I had to go and stand in the garden.
    - What do you do with the board afterwards?
    -- OP: It's being framed, to the dismay of my husband.
    - Ours has been stuck in chapter three since somebody took up golf.
  - |
    My dice are cursed and I have data
    Two hundred rolls, average 3.31.
    - That's about one and a half standard errors low. Unlucky, not cursed.
    -- OP: Exactly what the dice would want you to think.
    - Put one in the freezer as a warning to the others.
