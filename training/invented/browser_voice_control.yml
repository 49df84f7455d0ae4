slots:
  site:
    questions: ["Which website?", "What is the site's name or address?"]
    values: [Wikipedia, ebay.com, Khan Academy, gov.uk]
  query:
    questions: ["What do you want to search the web for?", "What are the search terms?"]
    values: [how to tie a bowline, cheap garden sheds, why cats purr, capital of Mali]
  page_text:
    questions: ["Which words on the page?", "What does the link, button or passage say?"]
    values: [Read more, Accept all, opening hours, Sign in]
  typed:
    questions: ["What should be typed?", "What text goes in the box?"]
    values: [two adults, "14 Oak Lane", thanks for the help, size medium]
  element:
    questions: ["What kind of thing, such as tab or link?", "Which word names the part of the browser or page?"]
    values: [tab, window, link, button]
  ordinal:
    questions: ["Which one in order, such as first or last?", "What position is it in?"]
    values: [first, last, third, next]
  direction:
    questions: ["Which way, such as up or back?", "In what direction?"]
    values: [up, down, back, forward]
  amount:
    questions: ["How far?", "By how much?"]
    values: [a little, two pages, halfway, all the way]
  data:
    questions: ["Which stored data, such as cookies or history?", "What browsing records are meant?"]
    values: [cookies, history, cache, downloads]
  when:
    questions: ["From when?", "Which date or period?"]
    values: [yesterday, the last hour, Monday night, this week]
  folder:
    questions: ["Which bookmark folder?", "What is the folder called?"]
    values: [DIY ideas, read later, Uni Stuff, wedding]
  profile:
    questions: ["Whose profile?", "Which person is using the browser?"]
    values: [Amina, Gareth, Xiu Ying, Paolo Conti]
intents:
  OPEN_SITE:
    names: [goToUrl, nav_visit]
    descriptions: [go to a website, open a page or new tab]
    says: |
      Take me to [Etsy](site)
      [nasa.gov](site) in a new [tab](element)
      Pull up [IMDb](site) and [Letterboxd](site)
      homepage
      Open everything in [morning reads](folder)
      load [duolingo](site) as [Femi](profile)
      I want a private [window](element) with [Zillow](site)
  WEB_SEARCH:
    names: [lookUp, search_internet]
    descriptions: [search the web, look something up online]
    says: |
      Look up [how deep is Loch Ness](query)
      [waterproof dog coats](query) on [amazon](site)
      Can you find out [who invented the zip](query)?
      i need to search for something
      Use [DuckDuckGo](site) for [first aid courses](query), not Bing
      results from [the past year](when) about [heat pump grants](query)
      Search [back pain stretches](query) in another [tab](element)
  FIND_ON_PAGE:
    names: [ctrlF, page_search]
    descriptions: [find words on the current page, jump to some text]
    says: |
      Where does it say [refund](page_text) here?
      highlight [gluten](page_text) and [dairy](page_text)
      Jump to the [next](ordinal) match
      ctrl f
      Does this article mention [Marie Curie](page_text)?
      find the [heading](element) [Early life](page_text)
      Look further [down](direction) for the words [free delivery](page_text)
  clickElement:
    names: [PRESS, page_select]
    descriptions: [click something on the page, follow a link]
    says: |
      Click the [[second](ordinal) link](element)
      hit [Continue](page_text)
      Press the [button](element) that says [No thanks](page_text)
      yes that one
      Tick the [[last](ordinal) checkbox](element)
      choose the [Britannica](site) [result](element)
      Tap [Show all 25 photos](page_text) please
  scrollPage:
    names: [MOVE_VIEW, page_scroll]
    descriptions: [scroll the page, move the view]
    says: |
      Scroll [down](direction) [a bit](amount)
      keep going
      Go [all the way](amount) [up](direction)
      [right](direction) [two columns](amount)
      Move [half a screen](amount) [lower](direction) so I can see the [table](element)
      slide [down](direction) to the [[third](ordinal) picture](element)
      Nudge the [sidebar](element) [up](direction) [slightly](amount)
  tab_close:
    names: [SHUT_TAB, dismissPage]
    descriptions: [close a tab or window, get rid of an open page]
    says: |
      Close the [[first](ordinal) tab](element)
      get rid of this
      Shut all the [tabs](element) to the [left](direction)
      im done with [booking.com](site) and [expedia](site)
      Kill that [popup](element)
      close whatever [Declan](profile) left open [last night](when)
      Lose the [window](element) with my [used pianos](query) search
  tab_switch:
    names: [FOCUS_TAB, changeTab]
    descriptions: [switch to another open tab, bring a window to the front]
    says: |
      Go to the [[fourth](ordinal) tab](element)
      flip over to [Canva](site)
      Show me the other one I've got open
      [one](amount) [tab](element) to the [right](direction)
      Bring [Suki](profile)'s [window](element) to the front
      [[previous](ordinal) window](element)
      Switch to where I was searching [toddler bike sizes](query)
  typeText:
    names: [DICTATE, form_fill]
    descriptions: [type into a field, fill in a form]
    says: |
      Type [I'd like a quote for a new fence](typed)
      put [SW4 7AA](typed) in the [Postcode](page_text) [box](element)
      Fill this in with [Lindiwe](profile)'s details
      start dictation
      In the [[second](ordinal) field](element) write [none of the above](typed)
      enter [3](typed) under [Quantity](page_text)
      Write [scroll down for the photos](typed) in the [text area](element)
  bookmark_add:
    names: [SAVE_PAGE, favouriteThis]
    descriptions: [bookmark a page, save a page for later]
    says: |
      Save this to [kitchen plans](folder)
      i'll want this again
      Bookmark [Ravelry](site) for [Agnes](profile) and [Theo](profile)
      star the [[last](ordinal) tab](element)
      Keep all these [tabs](element) in a folder called [Trip to Crete](folder)
      add [mathsisfun.com](site) under [homework help](folder)
      Favourite the [Size guide](page_text) [link](element)
  history_show:
    names: [WHAT_DID_I_VISIT, viewPastPages]
    descriptions: [see past browsing, find a page visited earlier]
    says: |
      What was I looking at on [the 3rd](when)?
      show [downloads](data) from [today](when)
      Which sites did [Kacper](profile), [Zuri](profile) and [Eli](profile) visit [this week](when)?
      where have i been
      Find that [Instructables](site) page from [two days ago](when)
      when did i search [cordless strimmer](query)
      Let me see the [latest](ordinal) thing in my [history](data)
  history_clear:
    names: [WIPE_DATA, forgetBrowsing]
    descriptions: [delete browsing data, clear history or cookies]
    says: |
      Clear my [cookies](data) and [cache](data)
      cover my tracks
      Forget everything from [the last 15 minutes](when)
      erase [pandora.net](site) from the [history](data) its a surprise for Anna
      Wipe [Rashid](profile)'s [autofill](data) but keep the passwords
      remove my search for [engagement rings](query)
      Delete [site data](data) older than [a month](when)
