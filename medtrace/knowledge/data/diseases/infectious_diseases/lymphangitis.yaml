# Model-written; not reviewed by a clinician.
name: Acute lymphangitis
synonyms: [Lymphangitis, Ascending lymphangitis, Bacterial lymphangitis]
icd10cm: L03.91
urgency: urgent
department: infectious_diseases
summary: >-
  A day or two after a cut, bite or infected blister on the hand or foot, tender red streaks run up the limb toward
  enlarged, painful axillary or inguinal nodes. The patient has fever, chills and malaise. The original wound is red and
  warm. There is leukocytosis, and Streptococcus pyogenes is the usual organism.
per_100k: 25
age: {newborn: 0.1, infant: 0.4, child: 0.8, teen: 0.9, young: 1, middle: 1, old: 1}
female_share: 0.42
course: [hours, days]
findings:
  red_streaks: 0.95
  skin_break: 0.72
  tender_lymphadenopathy: 0.68
  skin_erythema: 0.85
  fever: 0.65
  chills: 0.4
  local_warmth: 0.5
  axillary_lymphadenopathy: 0.35
  inguinal_lymphadenopathy: 0.25
  arm_pain: 0.35
  leucocytosis: 0.6
  group_a_strep: 0.3
  malaise: 0.4
settled_by: [Clinical diagnosis]
treatments: [antibiotics]
