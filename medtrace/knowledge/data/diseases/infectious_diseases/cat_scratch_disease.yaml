# Model-written; not reviewed by a clinician.
name: Cat scratch disease
synonyms: [Cat scratch fever, Bartonella henselae infection, Bartonella lymphadenitis, Cat-scratch lymphadenitis]
icd10cm: A28.1
urgency: routine
department: infectious_diseases
summary: >-
  One to three weeks after a kitten scratch, a child or young adult has a tender, enlarged axillary, epitrochlear or
  cervical lymph node on one side, with low-grade fever and malaise. A small red papule or pustule marks the scratch on
  the hand or arm. The node may suppurate. Bartonella serology is positive; biopsy shows stellate necrotizing granulomas
  with bacilli on Warthin-Starry stain.
per_100k: 5
age: {newborn: 0, infant: 0.1, child: 1, teen: 0.7, young: 0.4, middle: 0.25, old: 0.08}
female_share: 0.52
course: [days, weeks]
findings:
  lymphadenopathy: 0.98
  tender_lymphadenopathy: 0.78
  axillary_lymphadenopathy: 0.55
  cervical_lymphadenopathy: 0.28
  cat_exposure: 0.92
  cat_bite_or_scratch: 0.65
  inoculation_lesion: 0.45
  papules: 0.42
  fever: 0.5
  malaise: 0.4
  fatigue: 0.3
  headache: 0.15
  bubo: 0.13
  conjunctivitis: 0.06
  splenomegaly: 0.08
  bartonella_test: 0.85
  stellate_granulomas: 0.35
  generalised_lymphadenopathy: 0.03
settled_by: [Bartonella henselae serology]
treatments: [antibiotics, observation]
