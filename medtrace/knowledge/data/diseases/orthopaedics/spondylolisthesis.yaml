# Model-written; not reviewed by a clinician.
name: Spondylolisthesis
synonyms: [Isthmic spondylolisthesis, Degenerative spondylolisthesis, Spondylolytic spondylolisthesis]
icd10cm: M43.16
urgency: routine
department: orthopaedics
summary: >-
  An adolescent gymnast, dancer or football player, or an older woman, has gradual low back pain that worsens with
  arching backward and with sport and eases with rest. Hamstrings are tight and a step may be felt between the lower
  lumbar spinous processes. Pain may spread to the buttocks. Radiographs show a pars defect or forward slip of one
  vertebra on the next.
per_100k: 40
age: {newborn: 0, infant: 0, child: 0.15, teen: 1, young: 0.3, middle: 0.45, old: 0.7}
female_share: 0.52
course: [weeks, months, years]
findings:
  low_back_pain: 0.96
  pain_on_back_extension: 0.7
  vertebral_slip: 0.94
  spinal_step_off: 0.4
  sports_activity: 0.48
  worse_with_activity: 0.58
  spinal_tenderness: 0.35
  buttock_pain: 0.28
  radicular_leg_pain: 0.28
  relieved_by_rest: 0.38
  fever: 0.01
  morning_stiffness: 0.04
settled_by: [Standing lateral and oblique lumbar X-rays, MRI]
treatments: [physiotherapy, surgery]
