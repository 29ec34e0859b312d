# Model-written; not reviewed by a clinician.
name: Contact dermatitis
synonyms: [Contact eczema]
icd10cm: L25.9
urgency: routine
department: dermatology
summary: >-
  A patient develops an itchy or burning red rash confined to skin that touched a new product, plant, metal, glove or
  chemical, often on the hands, face or forearms. The patch is sharply bordered, geometric or streaky, with edema,
  papules, vesicles and oozing, and later becomes dry, scaly and fissured. The patient is afebrile and otherwise well,
  and the rash fades when the exposure stops.
per_100k: 600
age: {newborn: 0.1, infant: 0.4, child: 0.8, teen: 0.9, young: 1, middle: 1, old: 1}
female_share: 0.6
course: [days, weeks]
findings:
  rash: 0.97
  itching: 0.88
  skin_erythema: 0.85
  contact_allergen: 0.5
  skin_irritant_exposure: 0.25
  vesicles: 0.4
  papules: 0.35
  eczematous_rash: 0.35
  hand_rash: 0.4
  linear_lesions: 0.18
  well_demarcated_lesion: 0.3
  skin_scaling: 0.35
  weeping_skin: 0.2
  facial_rash: 0.15
  skin_fissures: 0.15
  spongiosis: 0.5
  fever: 0.02
settled_by: [Clinical diagnosis, Patch testing]
treatments: [medication, lifestyle]
