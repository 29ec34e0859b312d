# Model-written; not reviewed by a clinician.
name: Pityriasis rosea
synonyms: [Pityriasis rosea Gibert]
icd10cm: L42
urgency: routine
department: dermatology
summary: >-
  A healthy adolescent or young adult, sometimes after a mild viral illness, notices one oval, salmon-colored scaly
  patch on the trunk. A week or two later many smaller oval patches with a collarette of scale erupt along the skin
  cleavage lines of the back and chest in a Christmas tree pattern. Itch is mild, and the face, palms and soles are
  spared.
per_100k: 130
age: {newborn: 0, infant: 0.02, child: 0.35, teen: 1, young: 0.8, middle: 0.15, old: 0.04}
female_share: 0.58
course: [days, weeks]
findings:
  rash: 0.98
  herald_patch: 0.7
  christmas_tree_pattern: 0.7
  truncal_rash: 0.92
  skin_scaling: 0.8
  itching: 0.5
  macules: 0.35
  papules: 0.4
  skin_plaques: 0.4
  recent_viral_illness: 0.35
  annular_lesion: 0.2
  palm_sole_rash: 0.02
  fever: 0.05
  koh_hyphae: 0.01
  syphilis_serology: 0.01
settled_by: [Clinical diagnosis, Syphilis serology]
treatments: [observation, supportive]
