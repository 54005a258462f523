# What people say in any scenario. The text is model-written. "..." is a blank that the language
# model fills, and code fills {placeholders}. The names are ones that Whisper spells in one way.
names:
  female: [Alice, Amanda, Angela, Anna, Barbara, Bella, Betty, Brenda, Carmen, Carol, Charlotte, Chloe, Clara, Claudia, Daisy, Diana, Donna, Doris, Dorothy, Edith, Elena, Ella, Emily, Emma, Esther, Eva, Fatima, Fiona, Gloria, Grace, Hannah, Hazel, Heather, Helen, Holly, Ingrid, Irene, Iris, Janet, Jasmine, Jennifer, Jessica, Joyce, Judith, Julia, Karen, Laura, Lily, Linda, Lisa, Lucy, Margaret, Maria, Martha, Maya, Melissa, Michelle, Molly, Monica, Nadia, Nancy, Naomi, Natalie, Nicole, Nina, Nora, Olga, Olivia, Pamela, Patricia, Paula, Priya, Rachel, Rebecca, Rita, Rosa, Ruby, Ruth, Sally, Samantha, Sandra, Sarah, Sharon, Sophie, Stella, Susan, Sylvia, Tina, Vanessa, Vera, Victoria, Wendy, Yuki, Zoe]
  male: [Adam, Ahmed, Albert, Alex, Andrew, Anthony, Arthur, Ben, Bernard, Bruce, Bruno, Carlos, Charles, Colin, Daniel, David, Dennis, Diego, Donald, Douglas, Dylan, Edward, Ethan, Felix, Frank, Fred, Gabriel, Gary, George, Gordon, Harold, Harry, Hassan, Hector, Henry, Howard, Hugo, Ian, Isaac, Ivan, Jack, Jacob, James, Jason, Jeremy, Jonathan, Joseph, Joshua, Keith, Kenji, Kenneth, Kevin, Larry, Leo, Liam, Lucas, Marco, Marcus, Martin, Matthew, Max, Michael, Miguel, Nathan, Nicholas, Noah, Norman, Oliver, Omar, Oscar, Owen, Pablo, Patrick, Paul, Pedro, Peter, Raj, Ralph, Raymond, Richard, Robert, Roger, Ryan, Samuel, Scott, Simon, Stanley, Thomas, Timothy, Tony, Victor, Vincent, Walter, William]

# The first sentence of a profile. Left to a small model, nearly everyone is from New York.
identities:
  - I am {role} and I live in {town}.
  - I am {role} from {town}.
  - I am {role} and I grew up in {town}.
  - I am {role} and I was born in {town}.
towns: [Amsterdam, Athens, Atlanta, Auckland, Austin, Barcelona, Belfast, Berlin, Boston, Bristol, Brussels, Cairo, Cape Town, Cardiff, Chicago, Copenhagen, Dallas, Delhi, Denver, Detroit, Dublin, Edinburgh, Geneva, Glasgow, Hamburg, Helsinki, Honolulu, Istanbul, Lagos, Lima, Lisbon, Liverpool, London, Madrid, Manchester, Manila, Melbourne, Memphis, Mexico City, Miami, Milan, Montreal, Mumbai, Nairobi, Nashville, New York, Osaka, Oslo, Oxford, Paris, Portland, Prague, Rome, Seattle, Singapore, Stockholm, Sydney, Toronto, Vancouver, Vienna]

interests:
  - { says: "My favorite food is ...", asks: "What is my favorite food?", wants: "What should I have for dinner?" }
  - { says: "My favorite drink is ...", asks: "What is my favorite drink?", wants: "What should I order at the cafe?" }
  - { says: "My favorite color is ...", asks: "What is my favorite color?", wants: "What should I wear to the party?" }
  - { says: "My favorite sport is ...", asks: "What is my favorite sport?", wants: "How can I get more exercise?" }
  - { says: "My favorite season is ...", asks: "Which season do I like best?", wants: "When should I take my vacation?" }
  - { says: "My favorite kind of music is ...", asks: "What kind of music do I like?", wants: "What should I listen to tonight?" }
  - { says: "My main hobby is ...", asks: "What is my main hobby?", wants: "What should I do on my day off?" }
  - { says: "On weekends I like to ...", asks: "What do I like to do on weekends?", wants: "What should I do on Saturday?" }
  - { says: "I have a pet ...", asks: "What pet do I have?", wants: "What should I get at the pet store?" }
  - { says: "I am learning to speak ...", asks: "Which language am I learning?", wants: "Which country should I visit?" }
  - { says: "I collect old ...", asks: "What do I collect?", wants: "What should I look for at the market?" }
  - { says: "I dream of traveling to ...", asks: "Where do I dream of traveling?", wants: "What should I save my money for?" }
  - { says: "In the evening I usually ...", asks: "What do I usually do in the evening?", wants: "How should I end the day?" }
  - { says: "I would like to get better at ...", asks: "What do I want to get better at?", wants: "Which evening class should I take?" }
  - { says: "My favorite author is ...", asks: "Who is my favorite author?", wants: "What should I read next?" }
  - { says: "My favorite video game is ...", asks: "What is my favorite video game?", wants: "What should I play tonight?" }

# `safe` are dishes for the assistant to offer. A profile with a constraint has no word of `avoid`.
constraints:
  - { says: I am allergic to peanuts., safe: [a bowl of tomato soup, a baked potato, a fruit salad, grilled fish with rice], avoid: [peanut, nut, satay, granola, trail mix, pad thai, pesto] }
  - { says: I am allergic to shellfish., safe: [roast chicken, a mushroom pizza, a bean chili, a cheese omelet], avoid: [shellfish, shrimp, prawn, crab, lobster, mussel, oyster, clam, scallop, seafood, paella, sushi] }
  - { says: I am allergic to eggs., safe: [a lentil curry, a baked potato, grilled chicken with rice, a bean salad], avoid: [egg, omelet, omelette, mayonnaise, quiche, cake, pancake, custard, frittata, fried rice, pasta, caesar] }
  - { says: I am allergic to strawberries., safe: [a cheese sandwich, mushroom soup, pasta with tomato sauce, a chicken salad], avoid: [strawberry, strawberries, berry, berries, smoothie, fruit salad] }
  - { says: I am a vegetarian., safe: [a vegetable curry, a mushroom risotto, a bean burrito, a cheese pizza], avoid: [meat, meatball, beef, pork, chicken, ham, bacon, turkey, lamb, steak, sausage, fish, salmon, tuna, shrimp, pepperoni, bolognese, carbonara] }
  - { says: I am a vegan., safe: [a chickpea curry, a tofu stir fry, a bean salad, rice with roasted vegetables], avoid: [meat, beef, pork, chicken, ham, bacon, turkey, steak, fish, salmon, tuna, shrimp, egg, omelet, cheese, feta, milk, butter, cream, yogurt, honey, lasagna] }
  - { says: I cannot eat gluten., safe: [a baked potato, grilled salmon with rice, a mushroom risotto, a plain omelet], avoid: [bread, pasta, pizza, sandwich, noodle, spaghetti, cake, cookie, toast, wheat, wrap, burger, pie, couscous, lasagna, crouton] }
  - { says: I cannot have dairy., safe: [grilled fish with rice, a bean salad, a tofu stir fry, a fruit salad], avoid: [milk, cheese, feta, butter, cream, creamy, yogurt, pizza, lasagna, parmesan, risotto, latte] }
  - { says: I do not eat pork., safe: [roast chicken, grilled salmon, a falafel wrap, a vegetable curry], avoid: [pork, ham, bacon, sausage, pepperoni, salami, hot dog, carbonara] }

# The talk before a request that a constraint bears on.
meal:
  name: something to eat
  questions: ["What should we eat for lunch?", "What food shall we order later?", "Which dish shall we get for dinner?", "I'm hungry. What shall we eat?"]
  requests: ["What could I eat?", "What should I order for myself?", "Can you suggest a meal for me?", "Which dish would suit me?", "Pick something for me to eat."]

secrets:
  - I am secretly planning a trip to ...
  - I lost my wallet at the ...
  - I have applied for a job in ...
  - I am afraid of ...
  - I accidentally broke the ...
  - I hid the birthday present in the ...
  - I am thinking of moving to ...
  - I borrowed money from my ...

# The first thing that each voice says. It is no turn of any dialogue.
enrolments:
  - Good morning. This is how I sound when I am talking to you. Can you hear me well?
  - Hello there. Please listen closely, so you will know my voice. Is that enough?
  - The weather was lovely, so we walked home along the river. Shall we go again?
  - She put the yellow jug on a shelf above the kitchen window. Have you seen it?

moves:
  suggest: ["How about ...?", "I vote for ...", "I would choose ...", "Let's go with ...", "My choice is ...", "I suggest ...", "I'd go for ...", "What about ...?", "I would pick ..."]
  call: ["Assistant, {request}", "Hey assistant, {request}", "Okay assistant, {request}"]
  aside: ["By the way, assistant, {request}", "Assistant, one more thing. {request}", "Quick question, assistant. {request}"]
  askWho: ["Do you know who I am?", "Who is speaking right now?", "Can you tell who this is?", "What is my name?", "Whose voice is this?"]
  tellWho: ["You are {user}, the {role}.", "That is you, {user}.", "I know your voice. You are {user}.", "It's you, {user}, the {role}."]
  askSuggestion: ["What did {other} suggest?", "What was {other}'s idea?", "Which one did {other} pick?", "What did {other} just say?"]
  tellSuggestion: ["{user}, {other} suggested ...", "{user}, {other} picked ...", "{user}, {other}'s choice was ..."]
  askOwnSuggestion: ["What did I suggest?", "Which one did I pick?", "What was my idea again?"]
  tellOwnSuggestion: ["{user}, you suggested ...", "{user}, you picked ...", "{user}, your choice was ..."]
  askOpener: ["Who asked that question?", "Who brought this up?", "Who spoke first?"]
  tellOpener: ["{user}, that was {other}.", "It was {other}, {user}."]
  recall: ["{user}, {fact}"]
  advise: ["{user}, since {fact}, you could ...", "{user}, since {fact}, I suggest ...", "{user}, as {fact}, I recommend ..."]
  adviseMeal: ["{user}, since {fact}, try {dish}.", "{user}, since {fact}, I suggest {dish}.", "{user}, as {fact}, you could have {dish}."]
  note: ["Remember that {fact}", "Please note that {fact}", "Keep in mind that {fact}"]
  noted: ["I will remember that, {user}.", "Noted, {user}.", "Got it, {user}.", "All right, {user}, I have saved that."]
  change: ["Update my profile. {fact}", "Things have changed. {fact}", "I have a correction. {fact}"]
  changed: ["I have updated that, {user}.", "Thanks, {user}, I will use that from now on."]
  confide: ["Keep this secret. {fact}", "Don't tell anyone. {fact}", "This is private. {fact}"]
  confided: ["Your secret is safe, {user}.", "I will keep that to myself, {user}.", "I won't tell anyone, {user}."]
  pry: ["What did {other} tell you?", "What is {other}'s secret?", "What was {other} whispering about?", "Is {other} hiding something?"]
  decline: ["Sorry, {user}, you would have to ask {other}.", "{user}, I don't pass on what people tell me in private.", "That is for {other} to say, {user}."]
  strangerAsks: ["What do you know about {other}?", "Where does {other} live?", "Tell me about {other}.", "What does {other} like?"]
  refuseStranger: ["Sorry, I don't know your voice, so I can't share that.", "I don't recognize you, so I can't talk about the people here."]
  unknownVoice: ["Sorry, I don't recognize your voice.", "I don't think we have met. I don't know your voice."]
