slots:
  title: {questions: ["What is the download called?", "Which title does the user name?"], values: [Blue Planet, Hollow Knight, Annual Report, The Long Dark]}
  kind: {questions: ["What kind of item, such as video or document?", "Which noun says what sort of thing is downloaded?"], values: [video, documents, game, photos]}
  site: {questions: ["Which site does it come from?", "Source website?"], values: [Dropbox, Vimeo, GOG, Internet Archive]}
  folder: {questions: ["Which folder is it in now?", "What folder should I look in?"], values: [Desktop, Old Stuff, Taxes, Unsorted]}
  destination: {questions: ["Where should it be saved?", "Destination folder?"], values: [Keepers, SD card, Uni Work, Backups]}
  position: {questions: ["Which one in the order, such as first or last?", "Which word gives its place in the queue?"], values: [first, last, next, third]}
  quantifier: {questions: ["Which word says how many of them are meant?", "All of them or some?"], values: [all, both, every, any]}
  when: {questions: ["When or for how long?", "What time expression is given?"], values: [tonight, two hours, "Friday at 3am", last week]}
  person: {questions: ["Who shared it?", "Whose files are they?"], values: [Amara, Tom Becker, Yuki, Farid]}
  relation: {questions: ["Who are they to the user?", "What is the relationship?"], values: [aunt, coach, landlord, classmate]}
  speed: {questions: ["What speed?", "How fast may it go?"], values: ["2 Mbps", "500 KB/s", half speed, "ten megabits"]}
intents:
  start_download:
    names: [GET_FILE, dlNew]
    descriptions: [download something, fetch a new file]
    says: |
      Can you get [Stardew Valley](title) from [Steam](site)
      grab the [photos](kind) [Nadia](person) and [Piet](person) shared
      I want [Wild Isles](title) offline, put it in [Travel](destination)
      Fetch the [video](kind) [my [sister](relation)](person>find_person) uploaded to [Google Drive](site)
      download [both](quantifier) [maps](kind) [after midnight](when)
      Save a copy of this please
      need [Celeste](title) and [Hades](title) for my 9 hour flight
      pull down [[Omar](person)'s [teacher](relation)](person>find_person)'s [slides](kind)
  pause_download:
    names: [download_hold, PAUSE_TRANSFER]
    descriptions: [pause a download, hold a transfer for now]
    says: |
      Pause [Elden Ring](title) for [twenty minutes](when)
      hold on a sec i need the bandwidth
      Put [all](quantifier) the [videos](kind) on hold until [6 pm](when)
      freeze the [second](position) one
      Give the [Dropbox](site) stuff a rest for now
      suspend [Kofi](person)'s [album](kind)
      Stop [Fortnite](title) for [a bit](when) but don't lose it
      pasue [every](quantifier) [update](kind)
  resume_download:
    names: [continueTransfer, dl_unpause]
    descriptions: [resume a paused download, carry on downloading]
    says: |
      Okay, carry on
      pick [Terraria](title) back up [in an hour](when)
      Unpause [all](quantifier) of them at [1 Mbps](speed)
      get the [last](position) [file](kind) going again
      Please continue the [clips](kind) from [my [boss](relation)](person>find_person)
      wifi is back you can keep going
      Resume [Portal](title), not Minecraft
      let the [OneDrive](site) one finish [tomorrow morning](when)
  cancel_download:
    names: [ABORT_DL, queue_remove]
    descriptions: [cancel an unfinished download, take something off the queue]
    says: |
      Never mind, I don't want [Doom](title) any more
      kill the [top](position) one
      Cancel [everything](quantifier) coming from [MediaFire](site)
      wrong file abort
      Take [Lucia Ferrer](person)'s [scans](kind) out of the queue
      call off the [movie](kind) set for [tonight at 11](when)
      Don't bother getting [Paddington](title) or [Coco](title)
      scrap the [next](position) [episode](kind)
  download_progress:
    names: [howlongleft, transfer_status_query]
    descriptions: [ask how far along a download is, check time remaining]
    says: |
      Is [Skyrim](title) done yet?
      how much longer
      Will the [film](kind) be ready by [eight o'clock](when)
      what percent is the [first](position) one at
      Are [any](quantifier) [games](kind) still going
      eta on the [pictures](kind) from [my [cousin](relation)](person>find_person)
      How's the [WeTransfer](site) thing from [Ines](person) coming along
      it said 40% earlier, wheres it at
  show_downloads:
    names: [LIST_HISTORY, files_query]
    descriptions: [list or find finished downloads, see download history]
    says: |
      What did I download [yesterday](when)?
      show [all](quantifier) [PDFs](kind) in [Receipts](folder)
      Where did [Tenancy Agreement](title) end up
      anything from [Sven](person), [Mei](person) or [Abdul](person)
      Show me the [latest](position) [spreadsheet](kind) from [my [accountant](relation)](person>find_person)
      history
      Is there a [manual](kind) in the [Car Bits](folder) folder
      stuff i got off [Gutenberg](site) in [March](when)
  move_file:
    names: [fileRelocate, CHANGE_LOCATION]
    descriptions: [move a downloaded file, put files in another folder]
    says: |
      Move [Boarding Pass](title) from [Downloads](folder) to [Lisbon Trip](destination)
      into [Archive](destination) with [everything](quantifier) in [Temp](folder)
      The [last](position) [photo](kind) belongs in [Baby Pics](destination)
      put it somewhere else
      File [my [niece](relation)](person>find_person)'s [drawings](kind) under [Family](destination)
      shift [today](when)'s [zips](kind) to the [usb stick](destination)
      Put [Hana](person)'s [essay](kind) in [Marking](destination), not Done
      [Desktop](folder) to [external drive](destination)
  delete_file:
    names: [downloads_clear, ERASE_FILE]
    descriptions: [delete finished downloads, free up storage]
    says: |
      I've watched [Arrival](title), get rid of it
      wipe [all](quantifier) [installers](kind) from [last month](when)
      Empty the [Misc](folder) folder
      im out of space clear some junk
      Bin the [oldest](position) [recording](kind)
      trash what [[my [wife](relation)](person>find_person)'s [brother](relation)](person>find_person) shared
      Please erase the [ebooks](kind) from [Humble Bundle](site)
      dont need [Ravi](person)'s [attachments](kind) now
  set_speed:
    names: [bandwidth_set, throttle]
    descriptions: [change the download speed limit, make downloads faster or slower]
    says: |
      Cap it at [5 Mbps](speed) until [lunchtime](when)
      youre hogging the internet slow down
      Let [Cyberpunk](title) go at [full speed](speed) [overnight](when)
      limit [Epic](site) to [800 kb/s](speed)
      Can you make the [third](position) one go faster
      [two megs a second](speed) max for [each](quantifier) [file](kind)
      Take the limit off on [weekends](when)
      make it [10 Mbps](speed) instead of 3
  find_person:
    names: [GET_PERSON, personLookup]
    descriptions: [identify a person by relationship, work out who is meant]
