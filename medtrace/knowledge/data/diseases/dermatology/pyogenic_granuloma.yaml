# Model-written; not reviewed by a clinician.
name: Pyogenic granuloma
synonyms: [Lobular capillary hemangioma, Granuloma gravidarum, Pregnancy epulis]
icd10cm: L98.0
urgency: routine
department: dermatology
summary: >-
  A child, young adult or pregnant woman has a solitary, bright red, moist, dome-shaped or pedunculated papule on a
  finger, lip, gum or the face. It grew over a few weeks, often after minor injury, and bleeds profusely at the
  slightest touch. A collar of scale surrounds its base. Histology shows lobules of capillaries in edematous stroma.
per_100k: 40
age: {newborn: 0, infant: 0.2, child: 1, teen: 0.8, young: 1, middle: 0.4, old: 0.2}
female_share: 0.56
course: [weeks]
findings:
  red_vascular_papule: 0.85
  bleeding_skin_lesion: 0.85
  changing_skin_lesion: 0.7
  skin_nodule: 0.5
  pregnancy: 0.22
  skin_break: 0.22
  hand_rash: 0.28
  face_lesion_site: 0.25
  skin_ulcer: 0.2
  gum_bleeding: 0.12
  fever: 0.01
settled_by: [Excision with histology]
treatments: [surgery]
