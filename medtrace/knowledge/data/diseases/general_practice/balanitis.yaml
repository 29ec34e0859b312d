# Model-written; not reviewed by a clinician.
name: Balanitis
synonyms: [Balanoposthitis, Candidal balanitis, Posthitis]
icd10cm: N48.1
urgency: routine
department: general_practice
summary: >-
  An uncircumcised boy, or a man with diabetes or poor hygiene, has several days of soreness, itching and redness of the
  glans and foreskin. There is swelling, shiny red patches or small papules, and a thick, white, foul-smelling discharge
  under the foreskin, which may be hard to retract. There is no ulcer, fever or discharge from the urethra itself.
  Microscopy often shows budding yeast.
per_100k: 70
age: {newborn: 0.02, infant: 0.4, child: 1, teen: 0.4, young: 0.6, middle: 0.75, old: 0.75}
female_share: 0
only: {sex: M}
course: [days, weeks]
findings:
  inflamed_glans: 0.95
  penile_pain: 0.62
  itching: 0.58
  penile_swelling: 0.45
  uncircumcised: 0.8
  tight_foreskin: 0.25
  dysuria: 0.28
  diabetes: 0.32
  candida_seen: 0.42
  sglt2_inhibitor: 0.07
  poor_sanitation: 0.17
  genital_ulcer: 0.05
  fever: 0.03
  trapped_foreskin: 0.01
settled_by: [Clinical diagnosis, Swab and blood glucose]
treatments: [medication, lifestyle]
