# Model-written; not reviewed by a clinician.
name: Skin abrasion
synonyms: [Multiple abrasions, Road rash, Knee abrasion, Facial abrasion, Grazed knee, Abrasion]
icd10cm: T14.8XXA
urgency: routine
department: emergency
implies: skin_break
summary: >-
  After a fall or a slide on a rough surface, the skin of the knees, palms, elbows or face is scraped, raw and oozing,
  with some grit. The wound is superficial and the joints move fully.
per_100k: 500
age: {newborn: 0.02, infant: 0.5, child: 1, teen: 1, young: 0.8, middle: 0.55, old: 0.7}
female_share: 0.42
course: [hours, days]
findings:
  skin_break: 0.97
  trauma: 0.7
  fall: 0.6
  bruising: 0.3
  bleeding_anywhere: 0.3
  sports_activity: 0.25
  fracture_seen: 0.01
  fever: 0.01
settled_by: [Examination]
treatments: [supportive]
