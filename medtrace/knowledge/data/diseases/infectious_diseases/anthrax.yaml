# Model-written; not reviewed by a clinician.
name: Anthrax
synonyms: [Cutaneous anthrax, Inhalational anthrax, Bacillus anthracis infection, Woolsorter disease, Pulmonary anthrax]
icd10cm: A22.9
urgency: emergency
department: infectious_diseases
summary: >-
  A farmer or worker handling wool, hides or livestock has a painless itchy papule on the arm or face that blisters and
  becomes an ulcer with a black eschar, surrounded by marked nonpitting edema, with regional lymphadenopathy. Inhaled
  spores cause a flu-like illness followed by dyspnea, shock, a widened mediastinum and bloody pleural effusions.
  Culture grows large boxcar-shaped gram-positive rods in chains.
per_100k: 0.02
age: {newborn: 0, infant: 0, child: 0.1, teen: 0.3, young: 1, middle: 1, old: 0.4}
female_share: 0.25
course: [days]
findings:
  eschar: 0.72
  skin_ulcer: 0.55
  localised_swelling: 0.5
  nonpitting_oedema: 0.25
  papules: 0.4
  vesicles: 0.3
  itching: 0.25
  lymphadenopathy: 0.45
  fever: 0.55
  malaise: 0.5
  animal_hide_exposure: 0.45
  livestock_exposure: 0.5
  farm_work: 0.35
  widened_mediastinum: 0.2
  bloody_pleural_fluid: 0.12
  dyspnoea: 0.22
  bacillus_anthracis: 0.7
  gram_positive_rods: 0.85
  painful_skin_lesion: 0.06
settled_by: ["Gram stain, culture and PCR of lesion or blood"]
treatments: [antibiotics, immunotherapy]
