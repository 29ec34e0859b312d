# Model-written; not reviewed by a clinician.
name: Genito-pelvic pain/penetration disorder
synonyms: [Vaginismus, Genitopelvic pain disorder, Penetration disorder]
icd10cm: F52.6
urgency: routine
department: gynaecology
summary: >-
  A young woman has had more than six months of pain, fear and involuntary tightening of the pelvic floor whenever
  vaginal penetration is attempted. She cannot have intercourse or insert a tampon and avoids intimacy despite normal
  desire. The external genitalia look normal, but she cannot tolerate a speculum or finger because of muscle spasm.
  Menses are normal. Some report earlier sexual trauma.
per_100k: 30
age: {newborn: 0, infant: 0, child: 0, teen: 0.2, young: 1, middle: 0.25, old: 0.03}
female_share: 1
only: {sex: F}
course: [months, years]
findings:
  dyspareunia: 0.95
  painful_penetration: 0.8
  anxiety: 0.5
  pelvic_pain: 0.22
  psychological_trauma: 0.15
  childhood_adversity: 0.12
  emotional_stress: 0.25
  nulliparity: 0.3
  low_libido: 0.12
  vaginal_discharge: 0.02
  dysmenorrhoea: 0.06
  vaginal_atrophy: 0.01
settled_by: [History and gentle pelvic examination]
treatments: [physiotherapy, psychotherapy]
