slots:
  chemical:
    questions: ["Which chemical?", "What substance is it?"]
    values: [sodium azide, benzaldehyde, KOH, copper sulfate]
  solvent:
    questions: ["In which solvent?", "What is it dissolved in?"]
    values: [water, DMSO, hexane, methanol]
  amount:
    questions: ["How much?", "What is the number for the quantity?"]
    values: ["250", "0.5", two, "40"]
  unit:
    questions: ["Which unit, such as grams or ml?", "Measured in what?"]
    values: [mg, litres, mmol, kg]
  grade:
    questions: ["What grade or purity?", "Which quality must the reagent be?"]
    values: [anhydrous, technical, ACS, ultrapure]
  supplier:
    questions: ["From which supplier?", "What company sells it?"]
    values: [Merck, TCI, Fluorochem, VWR]
  method:
    questions: ["Which analysis?", "What technique should be used?"]
    values: [IR, GC-MS, titration, melting point]
  sample:
    questions: ["What is the sample labelled?", "Which sample?"]
    values: ["JK-114", crude two, yellow oil, "fraction 7"]
  chemist:
    questions: ["Which lab member?", "Whose work is it?"]
    values: [Anneke, Dr Banerjee, Xiaoming, Tunde]
  place:
    questions: ["Where in the lab?", "Which room, bench or cabinet?"]
    values: ["hood 3", the glovebox, cold room, "bench 12"]
  observation:
    questions: ["What was observed?", "What should go in the notebook?"]
    values: [turned deep blue, no gas evolved, solid crashed out, yield was poor]
  property:
    questions: ["Which property, such as density or boiling point?", "What fact about the substance is wanted?"]
    values: [pKa, solubility, flash point, toxicity]
intents:
  order_reagent:
    names: [BUY_CHEMICAL, reagent_order]
    descriptions: [order a chemical, restock a reagent]
    says: |
      get [500](amount) [g](unit) of [potassium carbonate](chemical) from [Sigma](supplier)
      were out of [dry](grade) [THF](chemical)
      [pyridine](chemical) and [triethylamine](chemical), [reagent](grade) grade
      another [bottle](unit) of [the catalyst [Ximena](chemist) used](chemical>lookup_chemical)
      shelf is bare, restock
      [Alfa](supplier) this time not Acros
  find_reagent:
    names: [reagent_where_query, locateChem]
    descriptions: [ask where a chemical is kept, find a bottle]
    says: |
      wheres the [iodine](chemical)
      did [Olu](chemist) walk off with the [deuterated](grade) [chloroform](chemical)
      any [urea](chemical) in [cabinet B](place)
      where is [the starting material for [MB-22](sample)](chemical>lookup_chemical)
      cant see the bottle anywhere
  dispose:
    names: [WASTE_PICKUP, chem_discard]
    descriptions: [get rid of chemical waste, dispose of a sample]
    says: |
      [4](amount) [L](unit) of spent [acetone](chemical) to be collected
      toss [old batch C](sample)
      waste drum in [room 210](place) is full
      get rid of [the vial [Henrik](chemist) left in [the freezer](place)](sample>lookup_sample)
      this has expired take it away
  submit_analysis:
    names: [queueSample, RUN_ANALYSIS]
    descriptions: [have a sample analysed, submit to an instrument]
    says: |
      [proton NMR](method) on [AS-31](sample) in [CDCl3](solvent)
      run [HPLC](method) and [LCMS](method) on the one called [pink stuff](sample)
      [5](amount) [mg](unit) ready for [elemental](method)
      put [[Rosa](chemist)'s [aspirin](chemical) product](sample>lookup_sample) through [XRD](method)
      i need to know if this is pure
  get_results:
    names: [analysis_show, FETCH_SPECTRUM]
    descriptions: [see analysis results, fetch data for a sample]
    says: |
      is the [mass spec](method) for [T-90](sample) back
      show [Keiko](chemist)'s [UV](method) trace
      how did [blank 2](sample) come out
      data for [the flask with [the ligand [Idris](chemist) made](chemical>lookup_chemical)](sample>lookup_sample)
      my spectra?
  notebook_entry:
    names: [elnAdd, LOG_OBSERVATION]
    descriptions: [record an observation, write in the lab notebook]
    says: |
      note that [it went cloudy on cooling](observation)
      [run 14](sample): [needles formed overnight](observation)
      added [3](amount) [drops](unit) [HCl](chemical) and [the colour vanished](observation)
      for [the sample on [the rotavap](place)](sample>lookup_sample) write [bumped twice](observation)
      start a fresh page
  property_query:
    names: [chem_facts, faq_substance]
    descriptions: [ask about a substance's properties, look up chemical data]
    says: |
      [molar mass](property) of [caffeine](chemical)
      [solubility](property) of [naphthalene](chemical) in [ethanol](solvent)
      [toluene](chemical) [density](property) and [viscosity](property)
      tell me about [ferrocene](chemical)
      is [NaCl](chemical) ok in [acetonitrile](solvent)
  report_spill:
    names: [SAFETY_INCIDENT, spillAlert]
    descriptions: [report a spill, raise a safety incident]
    says: |
      knocked over [nitric acid](chemical) at [the sink](place)
      about [100](amount) [ml](unit) [bromine](chemical) on the floor
      [Parisa](chemist) got splashed
      fumes coming out of [the solvent store](place)
      broken glass and liquid everywhere
  lookup_chemical:
    names: [GET_CHEMICAL, chemByUse]
    descriptions: [identify a chemical by its use, find a reagent indirectly]
  lookup_sample:
    names: [GET_SAMPLE, sampleFind]
    descriptions: [identify a sample without its label, find a sample]
