slots:
  column: {questions: ["Which column?", "What field should be used?"], values: [Revenue, unit cost, Surname, due date]}
  position: {questions: ["Which one in order, such as first or last?", "What position does it have?"], values: [fourth, leftmost, final, "2nd"]}
  sheet: {questions: ["Which sheet?", "What tab is the data on?"], values: [Budget, Raw Data, "Q2", Staff Costs]}
  cells: {questions: ["Which cells?", "What range is copied or changed?"], values: ["A1:C9", "F4", "rows 3 to 8", "B2 through B50"]}
  target: {questions: ["Where should the result go?", "Destination?"], values: ["H1", "D20", Summary, Archive]}
  function: {questions: ["Which calculation, such as sum or average?", "What should be worked out?"], values: [mean, minimum, variance, product]}
  direction: {questions: ["In which order?", "Which way should it be sorted?"], values: [ascending, Z to A, oldest first, low to high]}
  condition: {questions: ["Which rows qualify?", "What is the rule?"], values: [blanks, duplicates, errors, anything overdue]}
  comparator: {questions: ["Which comparison, such as above or equals?", "How is the value compared?"], values: [at least, below, starts with, is not]}
  threshold: {questions: ["Compared with what?", "What value does the rule test for?"], values: ["250", zero, Paid, "15%"]}
  old_text: {questions: ["What is it now?", "Which text or name is being replaced?"], values: [Sheet1, TBC, Ltd, colour]}
  new_text: {questions: ["What should it become?", "What is the new wording?"], values: [Forecast, confirmed, Limited, Net Sales]}
  style: {questions: ["What formatting?", "How should it look?"], values: [underlined, green, percentage, centred]}
intents:
  sortRows:
    names: [SORT_DATA, table_order]
    descriptions: [sort the table, put rows in order]
    says: |
      sort by [Price](column) [descending](direction)
      arrange [Members](sheet) [alphabetically](direction) on [the [second](position) column](column>findColumn)
      i want [biggest first](direction)
      order on [Region](column) then [Town](column)
      these rows are all jumbled
  filterRows:
    names: [APPLY_FILTER, show_only]
    descriptions: [show only some rows, filter the table]
    says: |
      only show rows where [[Age](column) is [over](comparator) [40](threshold)](condition)
      i just want to see [empty ones](condition)
      filter [[Country](column) [equals](comparator) [Peru](threshold)](condition) and [[Qty](column) [under](comparator) [10](threshold)](condition)
      narrow this down
      in [Orders](sheet) view just [the unpaid ones](condition)
  clearFilter:
    names: [filter_remove, UNFILTER]
    descriptions: [remove a filter, show all rows again]
    says: |
      bring everything back
      take the filter off [Status](column)
      unfilter [Payroll](sheet)
      stop filtering on [the [last](position) column](column>findColumn)
      reset the [Owner](column) and [Team](column) filters
  deleteRows:
    names: [ROW_DELETE, purge]
    descriptions: [delete rows, permanently remove data]
    says: |
      get rid of [repeats](condition) in [Leads](sheet)
      delete [rows 12-19](cells)
      wipe any line where [[Notes](column) [contains](comparator) [test](threshold)](condition)
      bin the selected rows
      [row 4](cells) has to go, keep row 5
  calculate:
    names: [AGGREGATE, formula_insert]
    descriptions: [compute a figure, add a formula]
    says: |
      [total](function) of [Hours](column) into [G2](target)
      whats the [median](function) of [C2:C80](cells)
      [count](function) rows with [[the [third](position) column](column>findColumn) [greater than](comparator) [500](threshold)](condition)
      [max](function) and [min](function) [Weight](column)
      in [K9](target) put the [average](function) of [the [rightmost](position) column of [Scores](sheet)](column>findColumn)
      crunch these numbers
  copyCells:
    names: [range_copy, DUPLICATE_RANGE]
    descriptions: [copy data elsewhere, paste a range to another place]
    says: |
      copy [A2:D10](cells) to [F2](target)
      paste into [Backup](target) everything from [March](sheet)
      i need [Postcode](column) on [Labels](target) too
      duplicate this bit
      clone [B7](cells) over to [B30](target) no wait [B31](target)
  replaceText:
    names: [FIND_REPLACE, swap_values]
    descriptions: [replace text in cells, find and replace]
    says: |
      change every [N/A](old_text) to [0](new_text)
      use [Mumbai](new_text) wherever it says [Bombay](old_text) in [City](column)
      [recieved](old_text) is misspelt all over [Log](sheet)
      find and replace
      make those say [pending review](new_text)
  renameSheet:
    names: [tab_rename, SET_SHEET_TITLE]
    descriptions: [rename a sheet, give a tab a new title]
    says: |
      rename tab [Sheet3](old_text) to [Expenses](new_text)
      call this tab [final final](new_text)
      [Untitled](old_text) is a rubbish name for a sheet
      tab should read [Stock 2024](new_text) rather than [Copy of Stock](old_text)
      retitle the [first](position) sheet
  formatCells:
    names: [STYLE_RANGE, fmt]
    descriptions: [format cells, change how data looks]
    says: |
      make [A1:H1](cells) [bold](style) and [italic](style)
      go [red](style) when [[Margin](column) is [less than](comparator) [5%](threshold)](condition)
      show [Fee](column) as [currency](style)
      make it prettier
      shade [negatives](condition) [yellow](style) not orange
  faq_howto:
    names: [explainFeature, HELP]
    descriptions: [ask how spreadsheets work, get something explained]
    says: |
      what does [vlookup](function) do
      why is [E5](cells) showing hashes
      whats a pivot table
      difference between [sumif](function) and [countif](function)
      what are the dollar signs for
  findColumn:
    names: [COLUMN_BY_POSITION, col_ref]
    descriptions: [identify a column by its position, work out which column is meant]
