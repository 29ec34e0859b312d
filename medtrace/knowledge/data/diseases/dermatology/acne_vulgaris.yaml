# Model-written; not reviewed by a clinician.
name: Acne vulgaris
synonyms: [Acne, Common acne, Nodulocystic acne, Comedonal acne, Inflammatory acne, Adult acne, Facial acne, Truncal
  acne]
icd10cm: L70.0
urgency: routine
department: dermatology
term: acne
summary: >-
  A teenager or young adult with oily skin has months of open and closed comedones, inflamed papules and pustules on the
  forehead, cheeks, chin, chest and upper back. Severe cases have tender nodules and cysts that heal with pitted scars
  and dark marks. Flares may precede menses or follow androgens, steroids or lithium. The patient is otherwise well but
  embarrassed.
per_100k: 1200
age: {newborn: 0.03, infant: 0.02, child: 0.06, teen: 1, young: 0.4, middle: 0.04, old: 0.003}
female_share: 0.55
course: [months, years]
findings:
  acne: 0.85
  comedones: 0.8
  pustules: 0.78
  papules: 0.8
  facial_rash: 0.9
  truncal_rash: 0.4
  skin_nodule: 0.22
  skin_scarring: 0.28
  skin_erythema: 0.35
  hyperpigmentation: 0.15
  follicular_lesions: 0.12
  itching: 0.06
  telangiectasia: 0.01
  fever: 0.01
settled_by: [Clinical diagnosis]
treatments: [medication, antibiotics]
