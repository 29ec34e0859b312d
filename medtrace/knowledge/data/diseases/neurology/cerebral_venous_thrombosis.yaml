# Model-written; not reviewed by a clinician.
name: Cerebral venous thrombosis
synonyms: [Cerebral venous sinus thrombosis, Dural venous sinus thrombosis, Cerebral vein thrombosis,
  Superior sagittal sinus thrombosis, Dural sinus thrombosis, Lateral sinus thrombosis, CVST]
icd10cm: G08
urgency: emergency
department: neurology
summary: >-
  A young woman who is postpartum, taking an oral contraceptive, dehydrated or thrombophilic has a headache that worsens
  over days, with vomiting and blurred vision, then seizures, weakness or drowsiness. There is papilledema. CT may show
  a hemorrhagic infarct crossing arterial territories or an empty delta sign; MR venography shows absent flow in the
  sagittal or transverse sinus.
per_100k: 1.6
age: {newborn: 0.4, infant: 0.15, child: 0.1, teen: 0.25, young: 1, middle: 0.5, old: 0.25}
female_share: 0.73
course: [days, weeks]
findings:
  headache: 0.92
  progressive_headache: 0.45
  severe_headache: 0.35
  papilloedema: 0.45
  seizure: 0.4
  vomiting: 0.4
  hemiparesis: 0.3
  blurred_vision: 0.28
  confusion: 0.25
  oestrogen_use: 0.4
  postpartum: 0.2
  thrombophilia: 0.18
  venous_thromboembolism: 0.1
  venous_sinus_thrombus: 0.7
  intracerebral_blood: 0.22
  raised_d_dimer: 0.3
  abduction_deficit: 0.1
  raised_opening_pressure: 0.15
  fever: 0.07
settled_by: [MR or CT venography]
treatments: [medication]
