# Model-written; not reviewed by a clinician.
name: Pyogenic flexor tenosynovitis
synonyms: [Infectious flexor tenosynovitis, Suppurative flexor tenosynovitis, Flexor tendon sheath infection]
icd10cm: M65.149
urgency: emergency
department: orthopaedics
summary: >-
  A few days after a puncture or bite on the palm side of a finger, the whole digit is red, hot, uniformly swollen and
  held slightly flexed. There is tenderness along the flexor sheath and severe pain on passive extension. Fever and
  leukocytosis may be present, and pus from the sheath usually grows Staphylococcus aureus.
per_100k: 3
age: {newborn: 0, infant: 0.005, child: 0.05, teen: 0.3, young: 1, middle: 1, old: 0.8}
female_share: 0.32
course: [days]
findings:
  kanavel_signs: 0.9
  hand_pain: 0.97
  localised_swelling: 0.82
  pain_on_passive_stretch: 0.58
  skin_erythema: 0.7
  skin_break: 0.62
  contaminated_wound: 0.35
  animal_bite: 0.18
  local_warmth: 0.5
  fever: 0.32
  leucocytosis: 0.5
  diabetes: 0.22
  staph_aureus: 0.45
settled_by: [Kanavel signs, Surgical exploration and culture]
treatments: [surgery, antibiotics]
