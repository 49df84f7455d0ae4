slots:
  person:
    questions: ["Who is in the picture?", "Which people does it show?"]
    values: [Amara, Joon-ho, Lucy Brandt, Grandpa Nils]
  recipient:
    questions: ["Who should get access?", "Who is it shared with?"]
    values: [Farida, Tom Okoye, Ines, Wei]
  relation:
    questions: ["How are they related, such as sister or uncle?", "Which word names the relationship?"]
    values: [aunt, nephew, stepdad, godmother]
  relative_of:
    questions: ["Whose relative or friend is it?", "Through whom is the person described?"]
    values: [my, our, Helga, Sanjay]
  media:
    questions: ["What kind of item, such as photos or videos?", "Which word names the type of media?"]
    values: [photos, clips, selfies, portraits]
  rank:
    questions: ["Which in order, such as latest or oldest?", "Which ranking word picks the items?"]
    values: [newest, earliest, best, last]
  album:
    questions: ["Which album?", "What is the album called now?"]
    values: [Summer Fun, Little Ones, road trip, Best Days]
  new_name:
    questions: ["What should the new name be?", "What is it being renamed to?"]
    values: [Keepers, Our Story, silly faces, Growing Up]
  place:
    questions: ["Where was it taken?", "Which location?"]
    values: [Lisbon, beach, Lake Tahoe, back garden]
  occasion:
    questions: ["What was the occasion?", "Which celebration is it from?"]
    values: [wedding, Diwali, graduation, christening]
  when:
    questions: ["When?", "Which date or period?"]
    values: [last summer, "2014", two weeks ago, yesterday morning]
  caption:
    questions: ["What should the caption say?", "Which words go under it?"]
    values: [first day of school, we finally made it, muddy but happy, three generations]
intents:
  relative_lookup:
    names: [GET_RELATIVE, whoIsRelated]
    descriptions: [identify someone by a relationship, a person described by who they are to someone]
  find_media:
    names: [SEARCH_LIBRARY, pics_show]
    descriptions: [look for photos or videos, show matching items from the library]
    says: |
      Show me [photos](media) of [Anika](person) and [Ravi](person) in [Goa](place)
      is there anything from the [baptism](occasion)
      I want to see [[my](relative_of) [mother](relation)](person>relative_lookup) at the [seaside](place)
      [videos](media) [last christmas eve](when)
      Can you pull up the [oldest](rank) [picture](media) of [Walter Kim](person)?
      any [selfies](media) with [zoe](person), not the ones with max
      Let me have a look through everything
  create_album:
    names: [newAlbum, ALBUM_MAKE]
    descriptions: [start a new album, create a named collection]
    says: |
      Make an album called [Puppy Days](album)
      i need somewhere to keep the [reunion](occasion) [pics](media)
      Please start a collection for [Sicily](place) and name it [Lemons and Sun](album)
      new album
      Gather everything of [[Dana](relative_of)'s [twins](relation)](person>relative_lookup) in a fresh album
      set up one called [tiny feet](album) with [clips](media) from [this spring](when)
      I'd like a separate folder for [Kofi](person) and [Abena](person)
  add_to_album:
    names: [album_insert, PUT_IN_ALBUM]
    descriptions: [put items into an existing album, file a photo under an album]
    says: |
      Put this in [Favourites](album)
      these [videos](media) belong in [school plays](album)
      Add the [latest](rank) [shot](media) of [Mei](person) to [Big Smiles](album)
      stick [yesterday](when)'s [snaps](media) in [allotment](album)
      Can you file the [Hanukkah](occasion) ones under [Family Table](album)?
      that one should go in the album too
      drop the [oslo](place) [panoramas](media) into [views](album) before i make dinner
  rename_album:
    names: [albumRetitle, CHANGE_ALBUM_NAME]
    descriptions: [give an album another name, change an album title]
    says: |
      Rename [Untitled](album) to [Camping Chaos](new_name)
      call it [the early years](new_name) instead
      I don't like the name [Misc](album)
      [house stuff](album) should be [our first home](new_name)
      Use [Sweet Pea](new_name) as the title in place of [Bump](album)
      i spelled the album wrong
      Change the [newest](rank) album's name to [Snow Week](new_name)
  share_media:
    names: [GIVE_ACCESS, sharepics]
    descriptions: [share photos or an album with people, let someone see items]
    says: |
      Share [Beach Babies](album) with [Olga](recipient), [Pete](recipient) and [Nasrin](recipient)
      let [[my](relative_of) [brother](relation)](recipient>relative_lookup) see these [videos](media)
      [Hugo Marin](recipient) would love this [photo](media) of [Celia](person)
      give [[[my](relative_of) [wife](relation)](relative_of>relative_lookup)'s [dad](relation)](recipient>relative_lookup) the [anniversary](occasion) [pictures](media)
      Can you make a link for this?
      open up [garden party](album) to [tariq](recipient) for [a week](when)
      I want [Bea](recipient) to have the [best](rank) ones from [Cornwall](place)
  unshare_media:
    names: [revokeAccess, SHARE_STOP]
    descriptions: [stop sharing with someone, make items private again]
    says: |
      Stop sharing [Holidays](album) with [Greg](recipient)
      i dont want [[my](relative_of) [ex](relation)](recipient>relative_lookup) seeing these
      Make it private again
      take [lena](recipient) and [yusuf](recipient) off [bath time](album)
      [Carl Jensen](recipient) shouldn't have the [funeral](occasion) [photos](media)
      kill the link i made [on monday](when)
      Hide the [clips](media) of [Noor](person) from [Dev](recipient)
  delete_media:
    names: [TRASH_ITEM, pics_remove]
    descriptions: [delete photos or videos, throw items away]
    says: |
      Get rid of the [screenshots](media) from [last month](when)
      bin that
      Please delete the [last](rank) [video](media), I've told you three times
      i never want to see those [vegas](place) [pics](media) again
      Wipe the [duplicates](media) in [Old Scans](album)
      this one of [bruno](person) is awful lose it
      Erase the [Halloween](occasion) [selfies](media) from [2019](when)
  add_caption:
    names: [captionSet, WRITE_LABEL]
    descriptions: [write a caption on a photo, attach words to an item]
    says: |
      Caption this [he lost his first tooth](caption)
      write [rain again in paris](caption) under the [first](rank) [photo](media)
      Can I put some words on it?
      label the [prom](occasion) [portrait](media) [all grown up](caption)
      The one of [[Omar](relative_of)'s [grandmother](relation)](person>relative_lookup) should say [ninety years young](caption)
      put [nobody got any sleep](caption) on [last night](when)'s [clip](media)
      Add [Just the two of us](caption) below it
  when_taken:
    names: [photo_date_query, ASK_DATE]
    descriptions: [ask when something was taken, find the date of a photo]
    says: |
      When was this taken?
      what year is the [kyoto](place) [video](media) from
      How old is this [picture](media) of [Sven](person) and [Astrid](person)?
      date of the [earliest](rank) one in [black and white](album)
      Was this [before 2010](when)?
      how long ago did we shoot the [engagement](occasion) [photos](media)
      What day did I film [[my](relative_of) [niece](relation)](person>relative_lookup) at the [zoo](place)?
  count_media:
    names: [howmany, LIBRARY_TOTAL]
    descriptions: [ask how many items there are, count photos or videos]
    says: |
      How many [videos](media) do I have of [Isla](person)?
      total in [nana's house](album)
      Did we take a lot of [photos](media) in [Peru](place)?
      how big is my library
      Count the [Eid](occasion) [pictures](media) from [this year](when)
      number of [shots](media) with [jin](person) [paulo](person) and [erin](person)
      How many did I take [over the weekend](when)?
