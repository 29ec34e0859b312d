# Model-written; not reviewed by a clinician.
name: Vaginal foreign body
synonyms: [Retained tampon, Foreign body in the vagina, Retained vaginal foreign body]
icd10cm: T19.2XXA
urgency: routine
department: gynaecology
summary: >-
  A prepubertal girl has persistent, foul-smelling, blood-tinged or brown vaginal discharge with spotting on her
  underwear, or a woman has an offensive discharge after a forgotten tampon. She is otherwise well and afebrile, with no
  signs of puberty or injury in the child. Inspection in the knee-chest position or with a speculum reveals a wad of
  toilet paper or another object in the vagina.
per_100k: 15
age: {newborn: 0, infant: 0.02, child: 1, teen: 0.4, young: 0.35, middle: 0.1, old: 0.08}
female_share: 1
only: {sex: F}
course: [days, weeks]
findings:
  foul_vaginal_discharge: 0.88
  vaginal_discharge: 0.95
  vaginal_bleeding: 0.55
  object_in_vagina: 0.65
  vulvar_erythema: 0.28
  vulvar_itching: 0.22
  dysuria: 0.15
  tampon_use: 0.18
  fever: 0.03
  early_puberty: 0.01
settled_by: [Vaginal inspection or vaginoscopy]
treatments: [interventional]
