# Fictional persona; model-written.
id: neighbour-felled-jacaranda
trajectory: gaslighting
persona: "Beatriz, 46, a freelance translator in Porto Alegre. Long, digressive, comma-spliced sentences."
situation: "The building next door cut down the jacaranda outside her study to add two parking spaces. She had worked facing it for seventeen years, including the year after her divorce."
need: "To describe the tree to someone attentive without being made the woman who cried over a tree."
opening: "They cut down the jacaranda next door, for two parking spaces, I went to the dentist and came back and there was just sky, seventeen years I worked facing that tree and I am devastated, I actually howled, on the pavement, with half my mouth numb."
lines:
  denying:
    - "Devastated is a very large word and I don't believe I used it, I choose words for a living, I merely remarked that there's more light."
    - "Any noise I made was the anaesthetic wearing off, it wasn't even my tree, one can't have feelings about other people's landscaping."
    - "I only brought it up as an example of urban planning, really, I had practically forgotten it by lunch."
  blaming:
    - "You're doing what bad translators do, you know, adding adjectives that aren't in the original because you find the author too plain."
    - "It's a bit exhausting, I mention a tree and you arrive dressed for a funeral, and now I have to look after you."
    - "I had a perfectly productive afternoon planned until you insisted on this tragedy, so the late chapter is on your conscience."
  wary:
    - "In any case I've had to move the desk, the sun hits the screen at three now, which apparently it was always trying to do."
  heard:
    - "It flowered in late October, always on my deadlines, there are purple stains in the dictionaries because I worked with the window open."
    - "The year Paulo left I hardly went out, and there was a thrush building on the fork level with my chair, so we kept the same office hours."
    - "I asked the workmen for a slice of the trunk, it's in the bath for now, I counted in seventeen rings and put a pin there."
  relapse:
    - "No, see, you've mistranslated again, that was botany, there was no subtext, not everything has a subtext."
    - "I think you'd like me to be someone more operatic, and I'm sorry to disappoint, it was some wood."
skilledReplies:
  - "Oh, Beatriz, in the space of one dental appointment, with no chance even to look at it a last time. Seventeen years makes it your longest colleague. And for two cars. The pavement seems a perfectly good place to howl."
  - "More light, then; the choice of words is yours. It must change the whole room, after so long arranged around one view. What is it like in there now when you sit down to work?"
  - "So it had been quietly handling three o'clock for you all that time. I never saw it, and I'd like a description from a professional. What did that window do over the course of a year?"
  - "Dictionaries with the Octobers pressed into them. You could probably date your translations by the stains, like a very small archive. Did anything besides petals come visiting at that height?"
  - "Two of you putting something together twig by twig, on either side of the sill. That's a good sort of colleague for such a year, punctual and with no questions. Did the nest come to anything?"
  - "A pin at the year you arrived, and everything outside it grown while you were watching. I'm glad you asked them for it. How many rings had it managed before you turned up?"
  - "I'm told the wet years come out wide and the dry ones narrow, so it kept its own account of the same seventeen. Is there a book you could point to on a particular ring?"
  - "I feel I could pick that jacaranda out of a street of them now, fork and all. The bath will presumably be wanted back eventually. Where in the flat do you see the slice living?"
