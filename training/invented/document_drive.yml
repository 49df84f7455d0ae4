slots:
  file:
    questions: ["Which file?", "What document is being acted on?"]
    values: ["Q3 Forecast", lease.pdf, Board Minutes, "scan_0042"]
  new_name:
    questions: ["What should it be called?", "New title?"]
    values: [Final Draft, "archive 2026", Team Handbook, notes_clean]
  file_kind:
    questions: ["What type of file, such as spreadsheet or PDF?", "Which noun says what kind of thing it is?"]
    values: [spreadsheet, PDF, deck, image]
  source_folder:
    questions: ["Which folder is it in now?", "Where is it taken from?"]
    values: [Downloads, Drafts, Old Clients, Scans]
  target_folder:
    questions: ["Which folder should it go into?", "Destination?"]
    values: [Legal, Taxes, Shared Assets, Archive]
  collaborator:
    questions: ["Whose access is affected?", "Who is it shared with?"]
    values: [Nadia, "tom@fernco.example", Marketing, Jun Watanabe]
  author:
    questions: ["Who made or edited the file?", "Whose work is it?"]
    values: [Emeka, Solveig, Raj Patel, Inès]
  permission:
    questions: ["What may they do, such as view or edit?", "Level of access?"]
    values: [view, edit, comment, read only]
  topic:
    questions: ["What is the document about?", "Which subject should be searched for?"]
    values: [parental leave, the merger, fire safety, supplier prices]
  date:
    questions: ["From or until when?", "Which date?"]
    values: [yesterday, last Tuesday, "2024", end of June]
  rank:
    questions: ["Which ordering word, such as latest or largest?", "How is the file singled out?"]
    values: [latest, largest, oldest, most recent]
  format:
    questions: ["Which format should it be turned into?", "Export as what?"]
    values: [docx, CSV, plain text, PNG]
intents:
  files_search:
    names: [FIND_FILE, lookfor]
    descriptions: [search for files, find a document]
    says: |
      anything on [warehouse insurance](topic)
      [slides](file_kind) [Bogdan](author) made [last week](date)
      where did [Site Survey](file) get to
      [biggest](rank) [videos](file_kind) in [Campaigns](source_folder)
      i cant find my stuff
      [contracts](file_kind) mentioning [exclusivity](topic) or [late fees](topic)
  files_create:
    names: [NEW_DOCUMENT, blankdoc]
    descriptions: [create a file or folder, start a new document]
    says: |
      fresh [sheet](file_kind) called [Mileage Log](new_name)
      i need a [folder](file_kind) under [Clients](target_folder), name it [Okonkwo](new_name)
      blank page please
      start a [doc](file_kind) about [the office lease](topic)
      [Exit Survey](new_name), new [form](file_kind)
  files_move:
    names: [RELOCATE_FILE, fileAway]
    descriptions: [move a file to another folder, file something away]
    says: |
      [invoice_88.pdf](file) belongs in [Paid](target_folder)
      to [Approved](target_folder) from [Pending](source_folder), all of it
      drag [the [newest](rank) [scan](file_kind)](file>files_search) into [Receipts](target_folder)
      get [Org Chart](file) out of [Public](source_folder)
      this is in the wrong place
  files_copy:
    names: [DUPLICATE, makeCopy]
    descriptions: [copy a file, make a duplicate]
    says: |
      clone [Proposal Template](file) as [Proposal Yilmaz](new_name)
      i want a second one to mess with
      dupe [[Hye-jin](author)'s [spreadsheet](file_kind)](file>files_search) into [Sandbox](target_folder)
      keep it in [HR](source_folder) but have one in [Onboarding](target_folder) too
      copy [logo.svg](file) and [palette.png](file)
  files_rename:
    names: [CHANGE_TITLE, retitle]
    descriptions: [rename a file, give something a different name]
    says: |
      [Untitled 4](file) should be [Risk Register](new_name)
      call it [do not touch](new_name)
      use [Budget v2](new_name) as the name for [budget copy](file)
      theres a typo in the title
      relabel [the [memo](file_kind) about [parking](topic)](file>files_search) to [Car Park Rules](new_name)
  files_delete:
    names: [TRASH_FILE, binit]
    descriptions: [delete a file, put something in the trash]
    says: |
      chuck [temp_export](file)
      clear out [the [screenshots](file_kind) from [2022](date)](file>files_search)
      dont need this anymore
      empty [Misc](source_folder)
      lose [Plan B](file), not Plan A
  files_restore:
    names: [UNDELETE, bringBack]
    descriptions: [recover a deleted file, go back to an earlier version]
    says: |
      oh no i didnt mean to delete that
      roll [Price List](file) back to [Monday](date)
      undo what [Piotr](author) did to [Style Guide](file)
      fish [the [report](file_kind) on [churn](topic)](file>files_search) out of the trash
      recover everything that was in [Thesis](source_folder)
  share_add:
    names: [GRANT_ACCESS, invite]
    descriptions: [share a file, give someone access]
    says: |
      let [Zanele](collaborator) [edit](permission) [Roadmap](file)
      [ana@kestrel.example](collaborator) and [Finance](collaborator) need [view](permission) rights till [Friday](date)
      open [NDA 2027](file) up to [whoever wrote [the [latest](rank) [audit](file_kind)](file>files_search)](collaborator>file_author_query)
      make a link for this
      [Hugo](collaborator) can [comment](permission) but not edit
  share_remove:
    names: [REVOKE_ACCESS, unshare]
    descriptions: [stop sharing a file, take away someone's access]
    says: |
      [Declan](collaborator) left, lock him out of [Salaries](file)
      make it private again
      [Interns](collaborator) shouldnt be able to [download](permission)
      boot [the owner of [Vendor List](file)](collaborator>file_author_query) off this one
      cut off [li@orbit.example](collaborator) after [31 May](date)
  file_author_query:
    names: [WHO_EDITED, getOwner]
    descriptions: [ask who made or changed a file, find a document's owner]
    says: |
      who wrote [Brand Voice](file)
      whos been messing with this
      was it [Camille](author) who touched [rota.xlsx](file) [today](date)
      owner of [the [oldest](rank) [diagram](file_kind) in [Specs](source_folder)](file>files_search)
      who uploaded these [photos](file_kind)
  export:
    names: [CONVERT_FILE, saveAs]
    descriptions: [export a file, download in another format]
    says: |
      [Annual Review](file) as a [pdf](format)
      turn this [table](file_kind) into [json](format)
      need an offline version
      give me [Manuscript](file) in [epub](format) and [Word](format)
      [zip](format) up [Evidence](source_folder)
