# Model-written; not reviewed by a clinician.
name: Erysipelas
synonyms: [St Anthony's fire, Facial erysipelas]
icd10cm: A46
urgency: urgent
department: infectious_diseases
summary: >-
  An older adult or young child abruptly develops high fever and chills, then a fiery red, hot, tender, shiny, swollen
  plaque on the leg or face. Its border is raised and sharply demarcated from normal skin, the surface may look like
  orange peel, and the ear can be involved. Regional nodes are tender. There is leukocytosis, and group A Streptococcus
  is the usual organism.
per_100k: 100
age: {newborn: 0.1, infant: 0.15, child: 0.15, teen: 0.1, young: 0.25, middle: 0.65, old: 1}
female_share: 0.53
course: [hours, days]
findings:
  raised_demarcated_erythema: 0.78
  skin_erythema: 0.98
  well_demarcated_lesion: 0.55
  local_warmth: 0.82
  painful_skin_lesion: 0.72
  fever: 0.82
  chills: 0.55
  facial_rash: 0.35
  leg_rash: 0.45
  skin_plaques: 0.35
  skin_induration: 0.35
  tender_lymphadenopathy: 0.35
  skin_break: 0.3
  leucocytosis: 0.7
  group_a_strep: 0.35
  sudden_onset: 0.35
  soft_tissue_crepitus: 0.01
  red_streaks: 0.15
  vesicles: 0.07
settled_by: [Clinical diagnosis]
treatments: [antibiotics]
